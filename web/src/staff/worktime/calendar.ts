import { addDays } from '../../shared/format/time';

const DAY_MS = 86_400_000;

export const monthOf = (day: string) => day.slice(0, 7);

export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return monthOf(first.toISOString());
}

export function daysOfMonth(month: string) {
  return { from: `${month}-01`, to: addDays(`${addMonths(month, 1)}-01`, -1) };
}

export function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** The ISO week number: a week belongs to the year of its Thursday. */
export function weekNumberOf(day: string): number {
  const thursday = addDays(mondayOf(day), 3);
  const sinceNewYear = Date.parse(thursday) - Date.parse(`${thursday.slice(0, 4)}-01-01`);
  return Math.floor(sinceNewYear / DAY_MS / 7) + 1;
}
