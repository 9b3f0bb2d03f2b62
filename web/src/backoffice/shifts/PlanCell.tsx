import { useDraggable, useDroppable } from '@dnd-kit/core';
import { IconAlertTriangle, IconPlus } from '@tabler/icons-react';
import { formatShortDay, formatSpan } from '../../staff/worktime/format';
import { leaveKindLabels } from '../../staff/worktime/labels';
import styles from './Plan.module.css';
import type { ShiftDraft } from './ShiftDialog';
import type { ShiftFragment, ShiftPlanRowFragment } from './shifts.generated';

const COLORS = 5;

/** Whose day a cell is. */
export interface Place {
  userId: string;
  day: string;
}

export interface PlanLook {
  timeZone: string;
  /** Their order decides their colours. */
  departmentIds: string[];
}

interface PlanCellProps extends PlanLook {
  row: ShiftPlanRowFragment;
  day: { date: string; holiday: string; isLocked: boolean };
  onOpen: (draft: ShiftDraft) => void;
}

export function PlanCell({ row, day, onOpen, ...look }: PlanCellProps) {
  const { date, holiday, isLocked } = day;
  const place: Place = { userId: row.employee.id, day: date };
  const { setNodeRef, isOver } = useDroppable({
    id: `${place.userId} ${date}`,
    data: place,
    disabled: isLocked,
  });
  const leave = row.leave.find(({ firstDay, lastDay }) => firstDay <= date && date <= lastDay);
  const name = `${row.employee.name}, ${formatShortDay(date)}`;

  return (
    <td ref={setNodeRef} data-over={isOver || undefined} data-holiday={holiday || undefined}>
      <div className={styles.cell}>
        {leave && (
          <span className={styles.away} data-state={leave.state}>
            <span>
              {leaveKindLabels[leave.kind]}
              {leave.isHalfDay && ' ½'}
              {leave.state === 'REQUESTED' && ' beantragt'}
            </span>
          </span>
        )}
        {row.daysElsewhere.includes(date) && <span className={styles.away}>Andere Filiale</span>}
        {row.shifts
          .filter(({ shift }) => shift.day === date)
          .map(({ shift, warnings }) => (
            <ShiftButton
              key={shift.id}
              shift={shift}
              name={name}
              warning={warnings.map(({ message }) => message).join(' ')}
              isLocked={isLocked}
              onClick={() => onOpen({ ...place, shift, warnings })}
              {...look}
            />
          ))}
        {!isLocked && (
          <button
            className={styles.add}
            aria-label={`Schicht planen: ${name}`}
            onClick={() => onOpen({ ...place, model: row.shifts.at(-1)?.shift })}
          >
            <IconPlus size={14} />
          </button>
        )}
      </div>
    </td>
  );
}

interface ShiftFaceProps extends PlanLook {
  shift: ShiftFragment;
  warning?: string;
}

function ShiftButton(
  props: ShiftFaceProps & { name: string; isLocked: boolean; onClick: () => void },
) {
  const { shift, name, warning, isLocked, timeZone } = props;
  const { setNodeRef, listeners, isDragging } = useDraggable({
    id: shift.id,
    data: shift,
    disabled: isLocked,
  });
  const span = formatSpan(shift.startsAt, shift.endsAt, timeZone);
  return (
    <button
      ref={setNodeRef}
      className={styles.handle}
      data-dragging={isDragging || undefined}
      aria-label={[span, shift.department?.name, name, warning].filter(Boolean).join(', ')}
      title={warning || undefined}
      disabled={isLocked}
      onClick={props.onClick}
      {...listeners}
    >
      <ShiftFace {...props} />
    </button>
  );
}

export function ShiftFace({ shift, warning, timeZone, departmentIds }: ShiftFaceProps) {
  const color = departmentIds.indexOf(shift.department?.id ?? '');
  return (
    <span className={styles.shift} data-color={color < 0 ? undefined : color % COLORS}>
      <strong>
        {formatSpan(shift.startsAt, shift.endsAt, timeZone)}
        {warning && <IconAlertTriangle size={14} />}
      </strong>
      <span>{[shift.department?.name, shift.comment].filter(Boolean).join(' · ')}</span>
    </span>
  );
}
