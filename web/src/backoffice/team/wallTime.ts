import { instantAt } from '../../shared/format/instantAt';
import { addDays } from '../../shared/format/time';

const HOUR_MS = 3_600_000;

/** The end of what starts on a day at `start`: a time that is not later means the next day. */
export function endAt(day: string, start: string, end: string, timeZone: string): string {
  return instantAt(end <= start ? addDays(day, 1) : day, end, timeZone);
}

/**
 * Prefers a stored instant to the one read from its unchanged time of day, which would lose its
 * seconds, and could mean the other of the two hours in which the clocks go back.
 */
export function keepStored(read: string, stored: string | null | undefined, isUnchanged: boolean) {
  const isNear = stored && Math.abs(Date.parse(stored) - Date.parse(read)) < 2 * HOUR_MS;
  return isUnchanged && isNear ? stored : read;
}
