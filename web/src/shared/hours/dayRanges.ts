import { formatDay, formatEndTime, formatTime } from '../format/time';
import type { HoursDayFragment } from './hours.generated';

/** Days in a row with the same hours. */
export interface DayRange {
  /** Such as `Mo – Fr` or `Samstag`. */
  label: string;
  dates: string[];
  /** Such as `08:00 – 12:00`; empty when closed. */
  shifts: string[];
}

function shiftLabel({ from, to }: { from: string; to: string }, timeZone: string): string {
  return `${formatTime(from, timeZone)} – ${formatEndTime(to, timeZone)}`;
}

const weekday = (date: string) => formatDay(date, { weekday: 'long' });

export function dayRanges(week: readonly HoursDayFragment[], timeZone: string): DayRange[] {
  const ranges: DayRange[] = [];
  for (const day of week) {
    const shifts = day.shifts.map((shift) => shiftLabel(shift, timeZone));
    const last = ranges.at(-1);
    if (last?.shifts.join() === shifts.join()) {
      last.dates.push(day.date);
      last.label = `${last.label.slice(0, 2)} – ${weekday(day.date).slice(0, 2)}`;
    } else {
      ranges.push({ label: weekday(day.date), dates: [day.date], shifts });
    }
  }
  return ranges;
}
