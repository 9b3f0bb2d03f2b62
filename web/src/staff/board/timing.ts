import { dayInZone, formatDateTime, formatTime, formatWeekday } from '../../shared/format/time';
import { MINUTE_MS } from '../orders/serverTime';
import type { BoardOrderFragment as Order } from './desk.generated';

const HOUR = 60;
const DAY = 24 * HOUR;
const SOON = 5;

export interface Timer {
  text: string;
  tone?: 'warning' | 'error';
}

/** As it reads after 'seit' or 'in'. */
function duration(minutes: number): string {
  if (minutes < 2 * HOUR) return `${minutes}\u00a0Min.`;
  if (minutes < 2 * DAY) return `${Math.floor(minutes / HOUR)}\u00a0Std.`;
  return `${Math.floor(minutes / DAY)}\u00a0Tagen`;
}

type Timed = Pick<Order, 'state' | 'createdAt' | 'appointment' | 'readyAt' | 'isMissed'>;

/** Counts down to a confirmed appointment, and otherwise how long the order has waited. */
export function timerOf(order: Timed, now: number): Timer {
  const minutesSince = (instant: string) => Math.floor((now - Date.parse(instant)) / MINUTE_MS);
  if (order.state === 'CONFIRMED' && order.appointment) {
    const late = minutesSince(order.appointment);
    if (late > 0)
      return { text: `${duration(late).replace('Tagen', 'Tage')} zu spät`, tone: 'error' };
    if (late === 0) return { text: 'jetzt', tone: 'warning' };
    return { text: `in ${duration(-late)}`, tone: -late <= SOON ? 'warning' : undefined };
  }
  const waited = minutesSince(order.readyAt ?? order.createdAt);
  return {
    text: waited < 1 ? 'gerade eben' : `seit ${duration(waited)}`,
    tone: order.isMissed ? 'error' : undefined,
  };
}

/** The time in the branch's zone, with its date unless that is today. */
export function whenText(instant: string, timeZone: string, now: number): string {
  if (dayInZone(instant, timeZone) === dayInZone(new Date(now), timeZone)) {
    return `${formatTime(instant, timeZone)}\u00a0Uhr`;
  }
  const weekday = formatWeekday(instant, timeZone).slice(0, 2);
  return `${weekday}, ${formatDateTime(instant, timeZone)}\u00a0Uhr`;
}
