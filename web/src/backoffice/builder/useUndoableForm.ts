import { useForm } from '../kit/form/useForm';
import { useHistory } from '../kit/form/useHistory';

/** A form whose changes can be taken back. Typing without a pause is one step. */
export function useUndoableForm<Values extends object>(initial: () => Values) {
  return useHistory(useForm(initial), (value) => typeof value === 'string');
}
