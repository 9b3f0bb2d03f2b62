import { Stack } from '@mantine/core';
import { useRef, type ReactNode, type SyntheticEvent } from 'react';
import type { ApiError } from '../../../shared/api/errors';
import { ErrorSummary } from './ErrorSummary';
import type { FormState } from './useForm';

export interface FormProps {
  form: FormState;
  /** Shown when the server gives no reason of its own. */
  failure: string;
  /** Throws what the server refuses, as `unwrap` does. */
  onSubmit: () => Promise<unknown>;
  children: ReactNode;
}

/** Inputs whose text cannot be turned into a value, such as `1,2,3` for a price. */
export function unreadableInputs(form: HTMLElement): ApiError[] {
  return [...form.querySelectorAll('input')]
    .filter((input) => input.validity.customError)
    .map((input) => ({ field: input.dataset.field, message: input.validationMessage }));
}

export function Form({ form, failure, onSubmit, children }: FormProps) {
  const element = useRef<HTMLFormElement>(null);

  function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    // React carries the event from a dialog's form up to the page's.
    event.stopPropagation();
    if (form.isSubmitting) return;
    const unreadable = unreadableInputs(event.currentTarget);
    if (unreadable.length > 0) form.setErrors(unreadable);
    else void form.submit(failure, onSubmit);
  }

  return (
    <form ref={element} noValidate onSubmit={submit}>
      <Stack>
        <ErrorSummary form={form} element={element} />
        {children}
      </Stack>
    </form>
  );
}
