import type { ApiError } from '../../../shared/api/errors';
import { addDays } from '../../../shared/format/time';

const MAXIMUM_DAYS = 92;

/** Each day from `first` to `last`, or only `first` where there is no last. */
export function daysBetween(
  first: string | null,
  last: string | null,
): { days: string[] } | { error: ApiError } {
  if (!first) return { error: { field: 'first', message: 'Bitte wählen Sie ein Datum.' } };
  const end = last ?? first;
  if (end < first) return { error: { field: 'last', message: 'Das Ende liegt vor dem Beginn.' } };
  if (end >= addDays(first, MAXIMUM_DAYS)) {
    return {
      error: { field: 'last', message: `Bitte wählen Sie höchstens ${MAXIMUM_DAYS} Tage.` },
    };
  }
  const days = [];
  for (let day = first; day <= end; day = addDays(day, 1)) days.push(day);
  return { days };
}
