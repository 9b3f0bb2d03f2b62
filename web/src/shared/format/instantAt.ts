import { parseDateTime } from '@internationalized/date';
import { addDays } from './time';

/** The instant at which a zone's clocks show `HH:mm` on a day. */
export function instantAt(day: string, time: string, timeZone: string): string {
  const local = time === '24:00' ? `${addDays(day, 1)}T00:00` : `${day}T${time}`;
  return parseDateTime(local).toDate(timeZone).toISOString();
}
