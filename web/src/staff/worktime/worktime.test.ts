import { expect, test } from 'vitest';
import { addMonths, daysOfMonth, mondayOf, weekNumberOf } from './calendar';
import { formatDifference, formatHours, formatSpan } from './format';

test('weeks and months reach across the end of a year', () => {
  expect(mondayOf('2027-01-03')).toBe('2026-12-28');
  expect(['2027-01-03', '2027-01-04', '2024-12-30'].map(weekNumberOf)).toEqual([53, 1, 1]);
  expect(addMonths('2027-01', -1)).toBe('2026-12');
  expect(daysOfMonth('2028-02')).toEqual({ from: '2028-02-01', to: '2028-02-29' });
});

test('hours read as on a time sheet', () => {
  expect([0, 27_000, 3_659].map(formatHours)).toEqual(['0:00', '7:30', '1:00']);
  expect([900, -900, 0].map(formatDifference)).toEqual(['+0:15', '−0:15', '0:00']);
  expect(formatSpan('2027-07-01T14:00:00Z', '2027-07-01T22:00:00Z', 'Europe/Vienna')).toBe(
    '16:00–24:00',
  );
});
