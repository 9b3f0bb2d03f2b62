import { expect, test } from 'vitest';
import { addMonths, daysOfMonth, mondayOf, weekNumberOf, weeksOf } from './calendar';

test('weeks and months reach across the end of a year', () => {
  expect(mondayOf('2027-01-03')).toBe('2026-12-28');
  expect(['2027-01-03', '2027-01-04', '2024-12-30'].map(weekNumberOf)).toEqual([53, 1, 1]);
  expect(addMonths('2027-01', -1)).toBe('2026-12');
  expect(daysOfMonth('2028-02')).toEqual({ from: '2028-02-01', to: '2028-02-29' });
});

test('a month numbers its weeks by ISO 8601 across the turn of the year', () => {
  const weeks = weeksOf(addMonths('2026-12', 1));
  expect(weeks.map(({ number }) => number)).toEqual([53, 1, 2, 3, 4]);
  expect(weeks[0]?.days[0]).toBe('2026-12-28');
  expect(weeks.at(-1)?.days[6]).toBe('2027-01-31');
});
