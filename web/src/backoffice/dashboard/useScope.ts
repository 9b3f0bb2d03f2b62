import { parseDate } from '@internationalized/date';
import { useSearchParams } from 'react-router-dom';
import { dayInZone } from '../../shared/format/time';
import { useStaff } from '../session/staff';
import type { Period } from './periods';

export const STATISTICS_FAILURE = 'Statistik konnte nicht geladen werden.';

/** The period and branch that figures are shown for. */
export interface Scope extends Period {
  branchId: string | null;
  /** Today at that branch. */
  today: string;
  /** The same as REST parameters. */
  parameters: string;
  /** Sets parameters of the address; null removes one. */
  change: (changes: Record<string, string | null>) => void;
}

function readDay(text: string | null): string | undefined {
  try {
    return parseDate(text ?? '').toString();
  } catch {
    return undefined;
  }
}

/** Keeps the scope in the address, so that a view can be bookmarked. */
export function useScope(defaultPeriod: (today: string) => Period): Scope {
  const [search, setSearch] = useSearchParams();
  const { branches, timeZone } = useStaff();
  const branch = branches.find(({ id }) => id === search.get('branch'));
  const today = dayInZone(new Date(), branch?.timeZone ?? timeZone);
  const from = readDay(search.get('from')) ?? defaultPeriod(today).from;
  const to = readDay(search.get('to')) ?? defaultPeriod(today).to;

  function change(changes: Record<string, string | null>) {
    // While the charts redraw, `search` still lags behind the last change.
    const next = new URLSearchParams(window.location.hash.split('?')[1]);
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) next.delete(name);
      else next.set(name, value);
    }
    setSearch(next, { replace: true });
  }

  const parameters = new URLSearchParams({ from, to, ...(branch && { branch: branch.id }) });
  return { from, to, branchId: branch?.id ?? null, today, parameters: String(parameters), change };
}
