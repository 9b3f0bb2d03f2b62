import { endOfMonth, parseDate, startOfMonth, startOfYear } from '@internationalized/date';
import type { StatisticInterval } from '../../shared/api/schema.generated';
import { addDays, formatDay } from '../../shared/format/time';

/** Days as `YYYY-MM-DD`, both included. */
export interface Period {
  from: string;
  to: string;
}

export interface Preset extends Period {
  label: string;
}

export function lastDays(today: string, days: number): Period {
  return { from: addDays(today, 1 - days), to: today };
}

/** The calendar month that lies so many months back. */
export function monthBefore(today: string, months: number): Period {
  const first = startOfMonth(parseDate(today)).subtract({ months });
  return { from: first.toString(), to: endOfMonth(first).toString() };
}

export function dashboardPresets(today: string): Preset[] {
  const newYear = startOfYear(parseDate(today));
  return [
    { label: 'Heute', ...lastDays(today, 1) },
    { label: 'Gestern', ...lastDays(addDays(today, -1), 1) },
    { label: 'Letzte 7 Tage', ...lastDays(today, 7) },
    { label: 'Letzte 30 Tage', ...lastDays(today, 30) },
    { label: 'Letzte 90 Tage', ...lastDays(today, 90) },
    { label: 'Dieser Monat', from: monthBefore(today, 0).from, to: today },
    { label: 'Letzter Monat', ...monthBefore(today, 1) },
    { label: 'Dieses Jahr', from: newYear.toString(), to: today },
    {
      label: 'Letztes Jahr',
      from: newYear.subtract({ years: 1 }).toString(),
      to: newYear.subtract({ days: 1 }).toString(),
    },
  ];
}

/** Keeps a chart at a number of bars that can be told apart. */
export function intervalFor({ from, to }: Period): StatisticInterval {
  const days = parseDate(to).compare(parseDate(from)) + 1;
  if (days <= 62) return 'DAY';
  return days <= 186 ? 'WEEK' : 'MONTH';
}

export function periodText({ from, to }: Period): string {
  return from === to ? formatDay(from) : `${formatDay(from)} bis ${formatDay(to)}`;
}

/** Names the interval that starts on a day, in full or for an axis. */
export function intervalText(day: string, interval: StatisticInterval, isShort = false): string {
  if (interval === 'MONTH') {
    return formatDay(day, { month: isShort ? 'short' : 'long', year: 'numeric' });
  }
  if (isShort) return formatDay(day, { day: '2-digit', month: '2-digit' });
  const prefix = interval === 'WEEK' ? 'Woche ab' : `${formatDay(day, { weekday: 'short' })},`;
  return `${prefix} ${formatDay(day)}`;
}
