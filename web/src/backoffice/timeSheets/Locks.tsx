import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { IconLock, IconLockOpen } from '@tabler/icons-react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import { monthOf } from '../../shared/format/calendar';
import { formatMonth } from '../../shared/format/time';
import { Card } from '../kit/page/Card';
import { ask, notify } from '../kit/page/feedback';
import { Row, Rows } from '../kit/page/Rows';
import { Timestamp } from '../kit/page/Timestamp';
import { refetchScreen } from '../kit/resource/resource';
import { useStaff, type StaffBranch } from '../session/staff';
import { useWorkScope } from '../team/useWorkScope';
import {
  TimeSheetLockDocument,
  TimeSheetUnlockDocument,
  type MonthLockFragment,
} from './timeSheets.generated';

interface LocksProps {
  month: string;
  /** Undefined for all of the user's. */
  branch?: StaffBranch;
  locks: MonthLockFragment[];
  hasWarnings: boolean;
}

/** Closes a month for payroll, branch by branch. */
export function Locks({ month, branch, locks, hasWarnings }: LocksProps) {
  const client = useApolloClient();
  const { branches } = useStaff();
  const isOver = month < monthOf(useWorkScope().today);

  async function change(mutation: typeof TimeSheetLockDocument, branchId: string, done: string) {
    await attempt('Monatsabschluss konnte nicht geändert werden.', async () => {
      await mutate(client, mutation, { branchId, month });
      await refetchScreen(client);
      notify(`${formatMonth(month)} ${done}`);
    });
  }

  async function lock({ id, name }: StaffBranch) {
    const text = [
      `Arbeitszeiten, Schichten und Abwesenheiten von „${name}“ lassen sich dann nicht mehr ändern.`,
      !isOver && 'Der Monat ist noch nicht vorbei: Bis zu seinem Ende kann dort niemand stempeln.',
      hasWarnings && 'In der Liste stehen noch Hinweise.',
    ];
    const isAgreed = await ask({
      title: `${formatMonth(month)} abschließen?`,
      text: text.filter(Boolean).join(' '),
      confirm: 'Abschließen',
      isDestructive: !isOver,
    });
    if (isAgreed) await change(TimeSheetLockDocument, id, 'abgeschlossen');
  }

  async function unlock({ id }: StaffBranch) {
    const isAgreed = await ask({
      title: `${formatMonth(month)} wieder öffnen?`,
      text: 'Was Sie danach ändern, fehlt in einem schon übergebenen Export. Das Öffnen wird protokolliert.',
      confirm: 'Öffnen',
    });
    if (isAgreed) await change(TimeSheetUnlockDocument, id, 'wieder geöffnet');
  }

  if (branches.length === 0) return null;
  return (
    <Card
      title="Monatsabschluss"
      description="Schließen Sie den Monat ab, bevor Sie ihn an die Lohnverrechnung geben."
    >
      <Rows>
        {(branch ? [branch] : branches).map((shown) => {
          const locked = locks.find(({ branchId }) => branchId === shown.id);
          return (
            <Row
              key={shown.id}
              icon={locked ? <IconLock size={20} /> : <IconLockOpen size={20} />}
              title={shown.name}
              action={
                <Button variant="default" onClick={() => void (locked ? unlock : lock)(shown)}>
                  {locked ? 'Wieder öffnen' : 'Monat abschließen'}
                </Button>
              }
            >
              {locked ? `Abgeschlossen von ${locked.lockedBy} am ` : 'Offen'}
              {locked && <Timestamp at={locked.createdAt} timeZone={shown.timeZone} />}
            </Row>
          );
        })}
      </Rows>
    </Card>
  );
}
