import { addDays } from './time';

// Days are `YYYY-MM-DD` and months `YYYY-MM`. Neither has a time zone.

const DAY_MS = 24 * 60 * 60 * 1000;

/** Monday first. */
export const shortWeekdays = ['Mo', 'Di', 'Mi', 'Do', 'Fr', 'Sa', 'So'];

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export const isWeekend = (day: string) => weekdayOf(day) >= 5;

export function mondayOf(day: string): string {
  return addDays(day, -weekdayOf(day));
}

/** The ISO week number: a week belongs to the year of its Thursday. */
export function weekNumberOf(day: string): number {
  const thursday = addDays(mondayOf(day), 3);
  const sinceNewYear = Date.parse(thursday) - Date.parse(`${thursday.slice(0, 4)}-01-01`);
  return Math.floor(sinceNewYear / DAY_MS / 7) + 1;
}

export const monthOf = (day: string) => day.slice(0, 7);

export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return monthOf(first.toISOString());
}

export function daysOfMonth(month: string) {
  return { from: `${month}-01`, to: addDays(`${addMonths(month, 1)}-01`, -1) };
}

/** The weeks that touch a month, each with its ISO number and its days from Monday to Sunday. */
export function weeksOf(month: string): { number: number; days: string[] }[] {
  const weeks = [];
  let monday = mondayOf(`${month}-01`);
  while (monthOf(monday) <= month) {
    const days = shortWeekdays.map((_, offset) => addDays(monday, offset));
    weeks.push({ number: weekNumberOf(monday), days });
    monday = addDays(monday, 7);
  }
  return weeks;
}
