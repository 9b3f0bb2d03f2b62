import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { IconUserQuestion } from '@tabler/icons-react';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { monthOf } from '../../shared/format/calendar';
import { Badge } from '../../shared/ui/Badge';
import { MonthStepper } from '../../staff/worktime/Stepper';
import { Card } from '../kit/page/Card';
import { Loaded } from '../kit/page/Loaded';
import { Page } from '../kit/page/Page';
import { Empty } from '../kit/page/PageStates';
import { useStaff } from '../session/staff';
import { BranchFilter, Toolbar } from '../team/Toolbar';
import { useWorkScope } from '../team/useWorkScope';
import { ActivityDialog } from './ActivityDialog';
import { Corrections } from './Corrections';
import { ExportMenu } from './ExportMenu';
import { Timecard, type OpenedDay } from './Timecard';
import { EmployeeTimecardDocument } from './timeSheets.generated';

export function TimecardPage() {
  const { userId = '' } = useParams();
  const { branch, month, today, set, key } = useWorkScope();
  const { branches } = useStaff();
  const [opened, setOpened] = useState<OpenedDay>();
  const query = useQuery(EmployeeTimecardDocument, {
    variables: { month, userId, branchId: branch?.id },
    fetchPolicy: 'cache-and-network',
  });
  const employee = (query.data ?? query.previousData)?.sheet.rows[0]?.employee;
  const lockedIds = query.data?.sheet.locks.map(({ branchId }) => branchId) ?? [];
  const isLocked = (branch ? [branch] : branches).every(({ id }) => lockedIds.includes(id));

  const add = () => setOpened({ day: monthOf(today) === month ? today : `${month}-01` });
  const actions = employee && (
    <>
      <ExportMenu month={month} branchId={branch?.id} userId={userId} />
      {!isLocked && <Button onClick={add}>Zeit nachtragen</Button>}
    </>
  );
  return (
    <Page
      title={employee?.name ?? 'Arbeitszeiten'}
      badge={isLocked && <Badge tone="info">Monat abgeschlossen</Badge>}
      back={{ to: `/time-sheets${key}`, label: 'Arbeitszeiten' }}
      actions={actions}
    >
      <Toolbar>
        <MonthStepper month={month} onChange={(next) => set({ month: next })} />
        <BranchFilter value={branch?.id} onChange={(id) => set({ branch: id })} />
      </Toolbar>
      <Loaded query={query} failure="Aktivitäten konnten nicht geladen werden.">
        {({ sheet: { rows } }) =>
          rows[0] ? (
            <>
              <Timecard
                card={rows[0]}
                today={today}
                lockedBranchIds={lockedIds}
                onOpen={isLocked ? undefined : setOpened}
              />
              <Corrections month={month} userId={userId} branchId={branch?.id} />
            </>
          ) : (
            <Card>
              <Empty icon={IconUserQuestion} title="Keine Arbeitszeiten">
                Die Person gehört nicht zu dieser Filiale und hat hier in diesem Monat nicht
                gearbeitet.
              </Empty>
            </Card>
          )
        }
      </Loaded>
      {opened && employee && (
        <ActivityDialog
          employee={employee}
          branchId={branch?.id}
          {...opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Page>
  );
}
