import { useState } from 'react';
import { serverErrors, type ApiError } from '../../../shared/api/errors';
import { createField, isWithin, type Field } from './field';
import { isSame } from './values';

/** The part of a form that does not depend on the type of its values. */
export interface FormState {
  errors: readonly ApiError[];
  /** Counts the times that errors were set, so that each refusal draws attention anew. */
  refusals: number;
  isDirty: boolean;
  isSubmitting: boolean;
  setErrors(errors: readonly ApiError[]): void;
  /** Runs `action`. What the server refuses lands on the fields; `failure` stands in for silence. */
  submit(failure: string, action: () => Promise<unknown>): Promise<void>;
  /** Goes back to the saved values. */
  discard(): void;
}

export interface Form<Values> extends Field<Values>, FormState {
  saved: Values;
  /** What every field's `set` comes down to. It clears the errors at `path`. */
  change(apply: (values: Values) => Values, path: string): void;
  /** Takes `values` as the saved ones, dropping what was typed. */
  reset(values: Values): void;
  /** Like `reset`, but keeps what was typed while this render's values were on their way. */
  markSaved(values: Values): void;
}

export function useForm<Values extends object>(initial: Values | (() => Values)): Form<Values> {
  const [saved, setSaved] = useState(initial);
  const [values, setValues] = useState(saved);
  const [{ errors, refusals }, setRefusal] = useState({
    errors: [] as readonly ApiError[],
    refusals: 0,
  });
  const [isSubmitting, setSubmitting] = useState(false);

  function setErrors(next: readonly ApiError[]) {
    setRefusal((last) => ({ errors: next, refusals: last.refusals + 1 }));
  }

  function change(apply: (values: Values) => Values, path: string) {
    const isAffected = ({ field }: ApiError) =>
      field && (isWithin(field, path) || isWithin(path, field));
    setValues(apply);
    setRefusal((last) => ({ ...last, errors: last.errors.filter((error) => !isAffected(error)) }));
  }

  function reset(next: Values) {
    setSaved(next);
    setValues(next);
    setErrors([]);
  }

  function markSaved(next: Values) {
    setSaved(next);
    setValues((current) => (current === values ? next : current));
  }

  async function submit(failure: string, action: () => Promise<unknown>) {
    setSubmitting(true);
    try {
      await action();
      setErrors([]);
    } catch (error) {
      const refused = serverErrors(error);
      setErrors(refused.length > 0 ? refused : [{ message: failure }]);
    } finally {
      setSubmitting(false);
    }
  }

  return {
    ...createField(values, change, errors),
    saved,
    change,
    errors,
    refusals,
    isDirty: !isSame(values, saved),
    isSubmitting,
    setErrors,
    submit,
    reset,
    markSaved,
    discard: () => reset(saved),
  };
}
