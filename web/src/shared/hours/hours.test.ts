import { describe, expect, test } from 'vitest';
import { dayRanges } from './dayRanges';
import type { HoursDayFragment, OpenLabelFragment } from './hours.generated';
import { nextShiftLabel, openLabel } from './openLabel';

const zone = 'Europe/Vienna';
/** An instant in March 2027, whose first day is a Monday. */
const march = (day: number, time: string) =>
  `2027-03-${String(day).padStart(2, '0')}T${time}:00+01:00`;
const span = (from: string, to: string) => ({ __typename: 'Interval', from, to }) as const;
const now = new Date(march(2, '04:30'));

function status(fields: Partial<OpenLabelFragment>): OpenLabelFragment {
  return {
    __typename: 'OpenStatus',
    state: 'CLOSED',
    closesAt: null,
    nextShift: null,
    opensToday: false,
    ...fields,
  };
}

describe('openLabel', () => {
  test.each([
    [status({ state: 'CLOSING_SOON', closesAt: march(2, '05:00') }), 'Geöffnet bis 05:00'],
    [status({ state: 'OPEN', closesAt: march(6, '12:00') }), 'Geöffnet bis Samstag 12:00'],
    [status({ state: 'OPEN', closesAt: march(20, '12:00') }), 'Geöffnet bis 20.03.2027 12:00'],
    [status({ state: 'OPEN' }), 'Durchgehend geöffnet'],
    [status({}), 'Geschlossen'],
  ])('case %#', (given, label) => expect(openLabel(given, zone, now)).toBe(label));
});

describe('nextShiftLabel', () => {
  test.each([
    [2, 'Offen heute 17:00 Uhr bis 06:00 Uhr'],
    [8, 'Öffnet Montag um 17:00 Uhr'],
    [9, 'Öffnet am 09.03.2027 um 17:00 Uhr'],
  ])('a shift on day %i', (day, label) => {
    const nextShift = span(march(day, '17:00'), march(day + 1, '06:00'));
    expect(nextShiftLabel(status({ nextShift, opensToday: day === 2 }), zone, now)).toBe(label);
  });

  test('is missing when no shift follows', () => {
    expect(nextShiftLabel(status({}), zone, now)).toBeNull();
  });
});

test('dayRanges joins only neighbouring days with equal hours', () => {
  const week = [1, 2, 3, 4, 5, 6, 7].map((day): HoursDayFragment => {
    const isClosed = day === 4 || day >= 6;
    const shifts = isClosed ? [] : [span(march(day, '18:00'), march(day + 1, '00:00'))];
    return { __typename: 'DayHours', date: `2027-03-0${day}`, shifts };
  });
  expect(dayRanges(week, zone).map(({ label, shifts }) => [label, ...shifts])).toEqual([
    ['Mo – Mi', '18:00 – 24:00'],
    ['Donnerstag'],
    ['Freitag', '18:00 – 24:00'],
    ['Sa – So'],
  ]);
});
