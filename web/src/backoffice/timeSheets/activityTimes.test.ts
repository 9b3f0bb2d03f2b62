import { expect, test } from 'vitest';
import { toInstants, toTyped } from './activityTimes';

const VIENNA = 'Europe/Vienna';

test('times before the start lie in the next day, also when the clocks change', () => {
  const typed = { startedAt: '22:00', endedAt: '06:00', breaks: [{ from: '23:45', to: '00:15' }] };
  expect(toInstants('2027-10-30', typed, VIENNA)).toEqual({
    startedAt: '2027-10-30T20:00:00.000Z',
    endedAt: '2027-10-31T05:00:00.000Z',
    breaks: [{ from: '2027-10-30T21:45:00.000Z', to: '2027-10-30T22:15:00.000Z' }],
  });
});

test('untouched times keep their seconds, and their side of the repeated hour', () => {
  const stored = { startedAt: '2027-10-30T20:00:41Z', endedAt: '2027-10-31T01:30:12Z', breaks: [] };
  expect(toInstants('2027-10-30', toTyped(stored, VIENNA), VIENNA, stored)).toEqual(stored);
});
