import type { OpenState } from '../api/schema.generated';
import { fill } from '../format/text';
import { addDays, dayInZone, formatDate, formatTime, formatWeekday } from '../format/time';
import type { OpenLabelFragment } from './hours.generated';

const DAY_MS = 24 * 60 * 60 * 1000;

export const openStateTones = {
  OPEN: 'success',
  CLOSING_SOON: 'warning',
  CLOSED: 'error',
} as const satisfies Record<OpenState, string>;

/** A weekday is clear only within the coming week. */
function dayLabel(instant: string, timeZone: string, now: Date): string {
  const isThisWeek = dayInZone(instant, timeZone) < addDays(dayInZone(now, timeZone), 7);
  return isThisWeek ? formatWeekday(instant, timeZone) : `am ${formatDate(instant, timeZone)}`;
}

/** 'Geöffnet bis 18:00' or 'Geschlossen'. */
export function openLabel(status: OpenLabelFragment, timeZone: string, now = new Date()): string {
  const { state, closesAt } = status;
  if (state === 'CLOSED') return 'Geschlossen';
  if (!closesAt) return 'Durchgehend geöffnet';
  const isWithinADay = Date.parse(closesAt) - now.getTime() < DAY_MS;
  const day = isWithinADay ? '' : `${dayLabel(closesAt, timeZone, now).replace('am ', '')} `;
  return fill('Geöffnet bis {time}', { time: day + formatTime(closesAt, timeZone) });
}

/** When a closed branch opens again; null when no shift follows. */
export function nextShiftLabel(status: OpenLabelFragment, timeZone: string, now = new Date()) {
  const { nextShift, opensToday } = status;
  if (!nextShift) return null;
  const from = formatTime(nextShift.from, timeZone);
  return opensToday
    ? fill('Offen heute {from} Uhr bis {to} Uhr', { from, to: formatTime(nextShift.to, timeZone) })
    : fill('Öffnet {day} um {from} Uhr', { day: dayLabel(nextShift.from, timeZone, now), from });
}
