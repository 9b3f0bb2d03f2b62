import { expect, it } from 'vitest';
import { statuses } from '../../../../stories/fixtures/branches';
import { branch } from '../../../../stories/fixtures/ordering';
import { branchNotice } from './branchNotices';

// The next shift starts on Monday, 1 March 2027, at 17:00.
const today = statuses.opensToday;
const later = { ...today, opensToday: false };

function noticeAt(now: string, changes: Partial<typeof branch>) {
  const notice = branchNotice({ ...branch, isPreorderEnabled: false, ...changes }, new Date(now));
  return notice && `${notice.title} ${notice.text}`;
}

it('says nothing while everything is open', () => {
  expect(noticeAt('2027-03-01', {})).toBeUndefined();
});

it('says when a closed branch opens again', () => {
  const closed = 'Derzeit haben wir leider geschlossen.';
  expect(noticeAt('2027-03-01', { menuStatus: today })).toBe(
    `${closed} Wir öffnen wieder um 17:00 Uhr.`,
  );
  expect(noticeAt('2027-02-27', { menuStatus: later })).toBe(
    `${closed} Wir öffnen wieder am Montag um 17:00 Uhr.`,
  );
  expect(noticeAt('2027-02-10', { menuStatus: later })).toBe(
    `${closed} Wir öffnen wieder am 01.03.2027 um 17:00 Uhr.`,
  );
  expect(noticeAt('2027-03-01', { menuStatus: statuses.closed, closedMessage: 'Umbau' })).toBe(
    `${closed} Umbau`,
  );
});

it('offers the alternatives to a delivery', () => {
  expect(noticeAt('2027-03-01', { deliveryStatus: today, isPreorderEnabled: true })).toBe(
    'Derzeit ist leider keine Lieferung möglich. Wir liefern wieder ab 17:00 Uhr. ' +
      'Sie können Ihre Bestellung aber gerne abholen oder bei uns genießen. ' +
      'Gerne nehmen wir auch Ihre Vorbestellungen entgegen.',
  );
});
