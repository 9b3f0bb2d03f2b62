import { monthOf } from '../../shared/format/calendar';
import { dayInZone } from '../../shared/format/time';
import { useListState } from '../kit/list/useListState';
import { useStaff } from '../session/staff';

/** The branch, month and day that a screen shows. They live in the address. */
export function useWorkScope() {
  const { branches, timeZone } = useStaff();
  const state = useListState();
  const branch = branches.find(({ id }) => id === state.get('branch'));
  const today = dayInZone(new Date(), branch?.timeZone ?? timeZone);
  const [month, week] = [state.get('month') ?? '', state.get('week') ?? ''];
  return {
    ...state,
    today,
    /** Undefined for all of several. */
    branch: branch ?? (branches.length === 1 ? branches[0] : undefined),
    month: /^20\d\d-(0[1-9]|1[0-2])$/.test(month) ? month : monthOf(today),
    day: /^20\d\d-\d\d-\d\d$/.test(week) && new Date(week).toJSON() ? week : today,
  };
}
