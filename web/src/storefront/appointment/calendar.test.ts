import { expect, it } from 'vitest';
import { addMonths, weeksOf } from './calendar';

it('numbers weeks by ISO 8601 across the turn of the year', () => {
  const weeks = weeksOf(addMonths('2026-12', 1));
  expect(weeks.map(({ number }) => number)).toEqual([53, 1, 2, 3, 4]);
  expect(weeks[0]?.days[0]).toBe('2026-12-28');
  expect(weeks.at(-1)?.days[6]).toBe('2027-01-31');
});
