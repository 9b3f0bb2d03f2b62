import { addDays } from '../../shared/format/time';

const dayMs = 24 * 60 * 60 * 1000;

/** The `YYYY-MM` of a `YYYY-MM-DD`. */
export function monthOf(day: string): string {
  return day.slice(0, 7);
}

export function addMonths(month: string, months: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + months);
  return monthOf(date.toISOString());
}

/** The ISO weeks that touch a month, each with its number and its days from Monday to Sunday. */
export function weeksOf(month: string): { number: number; days: string[] }[] {
  const first = `${month}-01`;
  const daysSinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  const weeks = [];
  let monday = addDays(first, -daysSinceMonday);
  for (; monthOf(monday) <= month; monday = addDays(monday, 7)) {
    const days = [0, 1, 2, 3, 4, 5, 6].map((offset) => addDays(monday, offset));
    weeks.push({ number: weekNumber(addDays(monday, 3)), days });
  }
  return weeks;
}

/** A week belongs to the year of its Thursday. */
function weekNumber(thursday: string): number {
  const newYear = `${thursday.slice(0, 4)}-01-01`;
  return Math.floor((Date.parse(thursday) - Date.parse(newYear)) / dayMs / 7) + 1;
}
