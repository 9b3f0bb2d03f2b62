import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useRef, useState, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { addMonths, monthOf, shortWeekdays, weeksOf } from '../../shared/format/calendar';
import { addDays, formatDay, formatMonth } from '../../shared/format/time';
import { IconButton } from '../../shared/ui/IconButton';
import styles from './MonthCalendar.module.css';

interface MonthCalendarProps {
  today: string;
  /** The days that can be chosen, in order. Without it, every day from today on. */
  availableDays?: readonly string[];
  value?: string;
  onChange: (day: string) => void;
}

const strides: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** One month with week numbers. It is one tab stop; the arrow keys move the choice. */
export function MonthCalendar({ today, availableDays, value, onChange }: MonthCalendarProps) {
  const table = useRef<HTMLTableElement>(null);
  const [month, setMonth] = useState(monthOf(value ?? availableDays?.[0] ?? today));
  const lastDay = availableDays?.at(-1);
  const isAvailable = (day: string) => day >= today && (availableDays?.includes(day) ?? true);

  const weeks = weeksOf(month);
  const choices = weeks
    .flatMap(({ days }) => days)
    .filter((day) => monthOf(day) === month && isAvailable(day));
  const tabStop = choices.find((day) => day === value) ?? choices[0];
  const title = formatMonth(month);

  function move(event: KeyboardEvent, from: string) {
    const stride = strides[event.key];
    if (!stride) return;
    event.preventDefault();
    const ahead = Array.from({ length: 60 }, (_, step) => addDays(from, stride * (step + 1)));
    const target = ahead.find(isAvailable);
    if (!target) return;
    flushSync(() => {
      setMonth(monthOf(target));
      onChange(target);
    });
    table.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
  }

  return (
    <div>
      <div className={styles.header}>
        <IconButton
          label="Voriger Monat"
          icon={<IconChevronLeft />}
          disabled={month <= monthOf(today)}
          onClick={() => setMonth(addMonths(month, -1))}
        />
        <strong aria-live="polite">{title}</strong>
        <IconButton
          label="Nächster Monat"
          icon={<IconChevronRight />}
          disabled={lastDay !== undefined && month >= monthOf(lastDay)}
          onClick={() => setMonth(addMonths(month, 1))}
        />
      </div>
      <table ref={table} aria-label={title} className={styles.table}>
        <thead>
          <tr>
            {['KW', ...shortWeekdays].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map(({ number, days }) => (
            <tr key={number}>
              <th scope="row">{number}</th>
              {days.map((day) => (
                <td key={day}>
                  {monthOf(day) === month && (
                    <button
                      type="button"
                      className={styles.day}
                      aria-label={formatDay(day, { dateStyle: 'full' })}
                      aria-pressed={day === value}
                      aria-current={day === today && 'date'}
                      disabled={!isAvailable(day)}
                      tabIndex={day === tabStop ? 0 : -1}
                      onClick={() => onChange(day)}
                      onKeyDown={(event) => move(event, day)}
                    >
                      {Number(day.slice(8))}
                    </button>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
