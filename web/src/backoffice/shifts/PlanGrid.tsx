import { useApolloClient } from '@apollo/client/react';
import { useWindowEvent } from '@mantine/hooks';
import { IconLock } from '@tabler/icons-react';
import { useRef } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import { formatHours, formatShortDay } from '../../staff/worktime/format';
import { refetchScreen } from '../kit/resource/resource';
import { Dragging } from '../team/Dragging';
import styles from './Plan.module.css';
import { PlanCell, ShiftFace, type Place, type PlanLook } from './PlanCell';
import type { ShiftDraft } from './ShiftDialog';
import {
  ShiftCopyDocument,
  ShiftMoveDocument,
  type ShiftFragment,
  type ShiftPlanQuery,
  type ShiftPlanRowFragment,
} from './shifts.generated';

interface PlanGridProps extends PlanLook {
  days: ShiftPlanQuery['plan']['days'];
  rows: ShiftPlanRowFragment[];
  today: string;
  isCopying: boolean;
  onOpen: (draft: ShiftDraft) => void;
}

export function PlanGrid({ days, rows, today, isCopying, onOpen, ...look }: PlanGridProps) {
  const client = useApolloClient();
  const holdsCopyKey = useRef(false);
  useWindowEvent('pointerup', (event) => {
    holdsCopyKey.current = event.altKey || event.ctrlKey || event.metaKey;
  });

  function drop(shift: ShiftFragment, place: Place) {
    if (shift.userId === place.userId && shift.day === place.day) return;
    const mutation = isCopying || holdsCopyKey.current ? ShiftCopyDocument : ShiftMoveDocument;
    void attempt('Schicht konnte nicht gespeichert werden.', async () => {
      await mutate(client, mutation, { id: shift.id, ...place });
      await refetchScreen(client);
    });
  }

  const shifts = rows.flatMap((row) => row.shifts.map(({ shift }) => shift));
  const sum = (some: ShiftFragment[]) =>
    formatHours(some.reduce((seconds, shift) => seconds + shift.plannedSeconds, 0));
  return (
    <Dragging<ShiftFragment, Place>
      preview={(shift) => <ShiftFace shift={shift} {...look} />}
      onDrop={drop}
    >
      <div className={styles.frame} role="region" aria-label="Wochenplan" tabIndex={0}>
        <table className={styles.grid}>
          <thead>
            <tr>
              <th scope="col">Person</th>
              {days.map(({ date, holiday, isLocked }) => (
                <th key={date} scope="col" aria-current={date === today ? 'date' : undefined}>
                  {formatShortDay(date)}{' '}
                  {isLocked && <IconLock size={12} role="img" aria-label="Monat abgeschlossen" />}
                  {holiday && <small>{holiday}</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.employee.id}>
                <th scope="row">
                  {row.employee.name}
                  <WeekHours row={row} />
                </th>
                {days.map((day) => (
                  <PlanCell key={day.date} row={row} day={day} onOpen={onOpen} {...look} />
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{sum(shifts)} Std.</th>
              {days.map(({ date }) => (
                <td key={date}>{sum(shifts.filter(({ day }) => day === date))}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
    </Dragging>
  );
}

function WeekHours({ row: { plannedSeconds, targetSeconds } }: { row: ShiftPlanRowFragment }) {
  if (targetSeconds == null) {
    return <small className={styles.hours}>{formatHours(plannedSeconds)} Std.</small>;
  }
  const isOver = plannedSeconds > targetSeconds;
  const share = isOver ? 1 : plannedSeconds / (targetSeconds || 1);
  return (
    <small className={styles.hours} data-over={isOver || undefined}>
      {formatHours(plannedSeconds)} von {formatHours(targetSeconds)} Std.
      <span className={styles.meter}>
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </small>
  );
}
