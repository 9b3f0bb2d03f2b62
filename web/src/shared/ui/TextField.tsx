import type { ComponentProps } from 'react';
import { Field, type FieldProps } from './Field';

export function TextField(props: FieldProps & ComponentProps<'input'>) {
  const { label, hint, error, className, ...input } = props;
  return (
    <Field label={label} hint={hint} error={error} required={input.required} className={className}>
      {(control) => <input {...input} {...control} />}
    </Field>
  );
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>) {
  const { label, hint, error, className, ...input } = props;
  return (
    <Field label={label} hint={hint} error={error} required={input.required} className={className}>
      {(control) => <textarea rows={3} {...input} {...control} />}
    </Field>
  );
}
