import type { OrderType } from '../../shared/api/schema.generated';
import { dayInZone, formatDate, formatTime } from '../../shared/format/time';
import { listOrderTypes } from '../../shared/hours/throttles';

export const BUSY_TITLE = 'Bei uns ist gerade viel los.';

/** Without `types`, it speaks of all orders. */
export function pauseTitle(types?: readonly OrderType[]): string {
  return types
    ? `Für ${listOrderTypes(types)} nehmen wir gerade keine Bestellungen an.`
    : 'Wir nehmen gerade keine Bestellungen an.';
}

export function resumeText(resumesAt: string | null, timeZone: string): string {
  if (!resumesAt) return '';
  const isToday = dayInZone(resumesAt, timeZone) === dayInZone(new Date(), timeZone);
  const day = isToday ? '' : `am ${formatDate(resumesAt, timeZone)} `;
  return `Weiter geht es ${day}um ${formatTime(resumesAt, timeZone)}\u00a0Uhr.`;
}

/** Without `types`, it speaks of all orders. */
export function busyText(minutes: number, types?: readonly OrderType[]): string {
  const start = types ? `Für ${listOrderTypes(types)} brauchen wir` : 'Wir brauchen';
  return `${start} etwa ${minutes}\u00a0${minutes === 1 ? 'Minute' : 'Minuten'} länger als sonst.`;
}
