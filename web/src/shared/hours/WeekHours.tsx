import { dayInZone } from '../format/time';
import { dayRanges } from './dayRanges';
import type { HoursDayFragment } from './hours.generated';
import styles from './WeekHours.module.css';

interface WeekHoursProps {
  week: readonly HoursDayFragment[];
  timeZone: string;
}

/** A week's hours by day ranges, with today's stressed. */
export function WeekHours({ week, timeZone }: WeekHoursProps) {
  const today = dayInZone(new Date(), timeZone);
  return (
    <dl className={styles.week}>
      {dayRanges(week, timeZone).map(({ label, dates, shifts }) => (
        <div key={label} aria-current={dates.includes(today) ? 'date' : undefined}>
          <dt>{label}</dt>
          <dd>
            {shifts.length === 0 && 'Geschlossen'}
            {shifts.map((shift) => (
              <div key={shift}>{shift}</div>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
