import { formatCount, formatDecimal } from '../../shared/format/number';
import { formatDay, formatEndTime, formatTime } from '../../shared/format/time';

/** Seconds as hours and minutes, such as `7:30`. */
export function formatHours(seconds: number): string {
  const minutes = Math.floor(Math.abs(seconds) / 60);
  const hours = formatCount(Math.floor(minutes / 60));
  return `${seconds < 0 ? '−' : ''}${hours}:${String(minutes % 60).padStart(2, '0')}`;
}

/** Like `formatHours`, with a plus before a surplus. */
export function formatDifference(seconds: number): string {
  return (seconds > 0 ? '+' : '') + formatHours(seconds);
}

/** `08:00–16:30`, or `seit 08:00` while it runs. */
export function formatSpan(from: string, to: string | null | undefined, timeZone: string): string {
  const start = formatTime(from, timeZone);
  return to ? `${start}–${formatEndTime(to, timeZone)}` : `seit ${start}`;
}

/** `Mo., 08.02.` */
export function formatShortDay(day: string): string {
  return formatDay(day, { weekday: 'short', day: '2-digit', month: '2-digit' });
}

export function formatPeriod(firstDay: string, lastDay: string): string {
  return firstDay === lastDay
    ? formatDay(firstDay)
    : `${formatDay(firstDay)} – ${formatDay(lastDay)}`;
}

export function formatDays(days: string): string {
  const count = formatDecimal(days);
  return `${count} ${count === '1' ? 'Tag' : 'Tage'}`;
}
