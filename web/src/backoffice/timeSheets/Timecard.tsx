import { Anchor, Group, VisuallyHidden } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { isWeekend } from '../../shared/format/calendar';
import { Badge } from '../../shared/ui/Badge';
import { HoursFigures } from '../../staff/worktime/Figures';
import {
  formatDifference,
  formatHours,
  formatShortDay,
  formatSpan,
} from '../../staff/worktime/format';
import { leaveKindLabels } from '../../staff/worktime/labels';
import { Card } from '../kit/page/Card';
import { IconAction } from '../kit/page/IconAction';
import { Warnings } from '../team/Warnings';
import styles from './Timecard.module.css';
import type { ActivityFragment, TimecardFragment } from './timeSheets.generated';

type Day = TimecardFragment['days'][number];

/** An activity to change, or else a day on which to enter one. */
export interface OpenedDay {
  day: string;
  activity?: ActivityFragment;
  /** The shift whose times a new activity starts with. */
  shift?: Day['shifts'][number];
}

interface TimecardProps {
  card: TimecardFragment;
  today: string;
  lockedBranchIds?: string[];
  /** Without it, the card is only read. */
  onOpen?: (opened: OpenedDay) => void;
}

/** One employee's month: planned against worked, day by day. */
export function Timecard({ card, ...props }: TimecardProps) {
  return (
    <>
      <Card>
        <HoursFigures
          total={card.total}
          targetSeconds={card.targetSeconds}
          isRunning={card.days.some(({ date }) => date >= props.today)}
        />
      </Card>
      <Card isFlush>
        <table className={styles.days} aria-label="Tage des Monats">
          <thead>
            <tr>
              <th>Tag</th>
              <th data-minor>Geplant</th>
              <th>Erfasst</th>
              <th data-figure data-minor>
                Pause
              </th>
              <th data-figure>Stunden</th>
              <th data-figure data-minor>
                Zum Plan
              </th>
              {props.onOpen && (
                <th data-action>
                  <VisuallyHidden>Nachtragen</VisuallyHidden>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {card.days.map((day) => (
              <DayRow key={day.date} day={day} {...props} />
            ))}
          </tbody>
        </table>
      </Card>
    </>
  );
}

type DayProps = Omit<TimecardProps, 'card'> & { day: Day };

/** What began the evening before is marked, since only its hours after midnight count here. */
const fromEve = (began: string, day: Day) => (began === day.date ? '' : ' (Vortag)');

function DayRow(props: DayProps) {
  const { day, today, onOpen } = props;
  const { date, holiday, leave, shifts, entries, total } = day;
  const isPast = date < today;
  const isMissing = isPast && shifts.length > 0 && entries.length === 0 && !leave;
  const ownShift = shifts.find((shift) => shift.day === date);
  return (
    <tr data-free={holiday || isWeekend(date) || undefined}>
      <th scope="row" aria-current={date === today ? 'date' : undefined}>
        {formatShortDay(date)}
        {holiday && <small>{holiday}</small>}
      </th>
      <td data-minor>
        {shifts.map((shift) => (
          <div key={shift.id}>
            {formatSpan(shift.startsAt, shift.endsAt, shift.branch.timeZone)}
            {fromEve(shift.day, day)}
          </div>
        ))}
      </td>
      <td>
        {leave && (
          <Badge tone="info">
            {leaveKindLabels[leave.kind]}
            {leave.isHalfDay && ' ½'}
          </Badge>
        )}
        {isMissing && <Badge>Nicht gestempelt</Badge>}
        {entries.map((entry) => (
          <Entry key={entry.activity.id} entry={entry} {...props} />
        ))}
      </td>
      <td data-figure data-minor>
        {total.breakSeconds > 0 && formatHours(total.breakSeconds)}
      </td>
      <td data-figure>
        {entries.some(({ activity }) => activity.endedAt) && (
          <strong>{formatHours(total.workedSeconds)}</strong>
        )}
      </td>
      <td data-figure data-minor>
        {(total.workedSeconds > 0 || isMissing) &&
          formatDifference(total.workedSeconds - total.plannedSeconds)}
      </td>
      {onOpen && (
        <td data-action>
          <IconAction
            label={`Zeit nachtragen: ${formatShortDay(date)}`}
            icon={IconPlus}
            onClick={() => onOpen({ day: date, shift: isMissing ? ownShift : undefined })}
          />
        </td>
      )}
    </tr>
  );
}

function Entry(props: DayProps & { entry: Day['entries'][number] }) {
  const { day, lockedBranchIds, onOpen } = props;
  const { activity, warnings, isCorrected } = props.entry;
  const span = formatSpan(activity.startedAt, activity.endedAt, activity.branch.timeZone);
  const label = span + fromEve(activity.day, day);
  const note = [activity.project?.name, activity.task?.name, activity.comment].filter(Boolean);
  return (
    <div>
      <Group gap="2px 8px">
        {onOpen && !lockedBranchIds?.includes(activity.branch.id) ? (
          <Anchor
            component="button"
            fw={550}
            onClick={() => onOpen({ day: activity.day, activity })}
          >
            {label}
          </Anchor>
        ) : (
          label
        )}
        {isCorrected && <Badge>Korrigiert</Badge>}
        {note.length > 0 && <small>{note.join(' · ')}</small>}
      </Group>
      <Warnings warnings={warnings} />
    </div>
  );
}
