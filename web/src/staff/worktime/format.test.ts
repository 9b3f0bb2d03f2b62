import { expect, test } from 'vitest';
import { formatDifference, formatHours, formatSpan } from './format';

test('hours read as on a time sheet', () => {
  expect([0, 27_000, 3_659].map(formatHours)).toEqual(['0:00', '7:30', '1:00']);
  expect([900, -900, 0].map(formatDifference)).toEqual(['+0:15', '−0:15', '0:00']);
  expect(formatSpan('2027-07-01T14:00:00Z', '2027-07-01T22:00:00Z', 'Europe/Vienna')).toBe(
    '16:00–24:00',
  );
});
