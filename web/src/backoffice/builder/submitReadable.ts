import { unreadableInputs } from '../kit/form/Form';
import type { FormState } from '../kit/form/useForm';

/** Submits unless an input holds text that is no value. A builder has no `<form>` to see to that. */
export function submitReadable(form: FormState, failure: string, action: () => Promise<unknown>) {
  const unreadable = unreadableInputs(document.body);
  if (unreadable.length > 0) form.setErrors(unreadable);
  else void form.submit(failure, action);
}
