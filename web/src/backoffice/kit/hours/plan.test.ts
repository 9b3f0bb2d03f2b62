import { expect, test } from 'vitest';
import type { HoursEntryInput } from '../../../shared/api/schema.generated';
import { describeShifts, stretchesOf, toEntries, toPlan } from './plan';

const mixed: HoursEntryInput[] = [
  { type: 'ONCE', date: '2027-12-24', from: '19:00', to: '21:00' },
  { type: 'DAILY', from: '08:00', to: '18:00' },
  { type: 'SUNDAY', isClosed: true },
  { type: 'ONCE', date: '2027-12-08', isClosed: true },
];

test('entries apply in list order', () => {
  const { week, specialDays } = toPlan(mixed);
  expect(week.map(describeShifts)).toEqual([...Array(6).fill('08:00–18:00'), 'Geschlossen']);
  expect(specialDays.map(({ date, shifts }) => [date, describeShifts(shifts)])).toEqual([
    ['2027-12-08', 'Geschlossen'],
    ['2027-12-24', '19:00–21:00, 08:00–18:00'],
  ]);
});

test('saving keeps the meaning, with special days last and behind a closed marker', () => {
  const entries = toEntries(toPlan(mixed));
  expect(toPlan(entries)).toEqual(toPlan(mixed));
  expect(entries.slice(6).map(({ date, isClosed }) => [date, isClosed])).toEqual([
    ['2027-12-08', true],
    ['2027-12-24', true],
    ['2027-12-24', false],
    ['2027-12-24', false],
  ]);
});

test('a night shift continues on the next bar', () => {
  const night = [{ from: '18:00', to: '06:00' }];
  expect(stretchesOf(night, night)).toEqual([
    { start: 0, end: 0.25 },
    { start: 0.75, end: 1 },
  ]);
});
