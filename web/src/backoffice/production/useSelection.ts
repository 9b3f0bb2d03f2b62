import { useSearchParams } from 'react-router-dom';
import { addDays, dayInZone } from '../../shared/format/time';
import { useStaff } from '../session/staff';

type Parameter = 'day' | 'branch' | 'department';

const isDay = (text: string | null): text is string =>
  /^\d{4}-\d\d-\d\d$/.test(text ?? '') && !Number.isNaN(Date.parse(text ?? ''));

export type Selection = ReturnType<typeof useSelection>;

/** The day, branch and department, kept in the address so that a bakehouse can bookmark its list. */
export function useSelection() {
  const { branches, timeZone } = useStaff();
  const [search, setSearch] = useSearchParams();
  const branch = branches.find(({ id }) => id === search.get('branch'));
  const today = dayInZone(new Date(), branch?.timeZone ?? timeZone);
  const day = search.get('day');

  function select(parameter: Parameter, value: string | null) {
    const next = new URLSearchParams(search);
    if (value) next.set(parameter, value);
    else next.delete(parameter);
    setSearch(next, { replace: true });
  }

  return {
    today,
    day: isDay(day) ? day : addDays(today, 1),
    branchId: branch?.id ?? null,
    /** A name, so that one choice covers the kitchens of all branches. */
    department: search.get('department'),
    select,
  };
}
