import type { HoursEntryInput } from '../../../shared/api/schema.generated';
import { weekdayOf } from '../../../shared/format/calendar';

export const weekdays = [
  { type: 'MONDAY', name: 'Montag' },
  { type: 'TUESDAY', name: 'Dienstag' },
  { type: 'WEDNESDAY', name: 'Mittwoch' },
  { type: 'THURSDAY', name: 'Donnerstag' },
  { type: 'FRIDAY', name: 'Freitag' },
  { type: 'SATURDAY', name: 'Samstag' },
  { type: 'SUNDAY', name: 'Sonntag' },
] as const;

export interface Shift {
  from: string;
  to: string;
}

/** A date whose shifts replace those of its weekday; without shifts it is closed. */
export interface SpecialDay {
  date: string;
  shifts: Shift[];
}

/** Hours as an owner thinks of them, whatever order and mix of entries they are stored as. */
export interface Plan {
  /** Monday first. */
  week: Shift[][];
  specialDays: SpecialDay[];
}

/** In list order, a closed marker clears the day so far and hours add to it. */
function shiftsOf(entries: readonly HoursEntryInput[], weekday: number, date?: string): Shift[] {
  return entries
    .filter((entry) =>
      entry.type === 'ONCE'
        ? date !== undefined && entry.date === date
        : entry.type === 'DAILY' || entry.type === weekdays[weekday]?.type,
    )
    .reduce<Shift[]>(
      (shifts, { isClosed, from, to }) =>
        isClosed ? [] : [...shifts, { from: from ?? '', to: to ?? '' }],
      [],
    );
}

export function toPlan(entries: readonly HoursEntryInput[]): Plan {
  const dates = entries.flatMap(({ type, date }) => (type === 'ONCE' && date ? [date] : []));
  return {
    week: weekdays.map((_, weekday) => shiftsOf(entries, weekday)),
    specialDays: [...new Set(dates)]
      .sort()
      .map((date) => ({ date, shifts: shiftsOf(entries, weekdayOf(date), date) })),
  };
}

/** Special days come last, each as a closed marker followed by its hours. */
export function toEntries({ week, specialDays }: Plan): HoursEntryInput[] {
  const open = (type: HoursEntryInput['type'], shifts: Shift[] = [], date: string | null = null) =>
    shifts.map(({ from, to }) => ({ type, date, isClosed: false, from, to }));
  const isUniform = new Set(week.map((shifts) => JSON.stringify(shifts))).size === 1;
  return [
    ...(isUniform
      ? open('DAILY', week[0])
      : weekdays.flatMap(({ type }, weekday) => open(type, week[weekday]))),
    ...specialDays.flatMap(({ date, shifts }) => [
      { type: 'ONCE' as const, date, isClosed: true, from: '', to: '' },
      ...open('ONCE', shifts, date),
    ]),
  ];
}

/** Adds special days, replacing those that have the same date. */
export function withSpecialDays(plan: Plan, days: SpecialDay[]): Plan {
  const kept = plan.specialDays.filter(({ date }) => !days.some((day) => day.date === date));
  const specialDays = [...kept, ...days].sort((a, b) => a.date.localeCompare(b.date));
  return { ...plan, specialDays };
}

const DAY = 24 * 60;

function minutesOf(time: string): number {
  const [hour = NaN, minute = NaN] = time.split(':').map(Number);
  return hour * 60 + minute;
}

/** Minutes since the day's start. A shift that ends at or before its start ends on the next day. */
function spanOf({ from, to }: Shift): { start: number; end: number } {
  const [start, end] = [minutesOf(from), minutesOf(to)];
  return { start, end: end <= start ? end + DAY : end };
}

export function endsNextDay(shift: Shift): boolean {
  return spanOf(shift).end > DAY;
}

/** The open stretches of one day as fractions of it, with what the night before leaves over. */
export function stretchesOf(shifts: Shift[], dayBefore: Shift[]) {
  const overnight = dayBefore.map(spanOf).map(({ end }) => ({ start: 0, end: end - DAY }));
  return [...overnight, ...shifts.map(spanOf)]
    .filter(({ start, end }) => end > start)
    .map(({ start, end }) => ({ start: start / DAY, end: Math.min(end, DAY) / DAY }));
}

export function describeShifts(shifts: Shift[]): string {
  return shifts.map(({ from, to }) => `${from}–${to}`).join(', ') || 'Geschlossen';
}
