import type { ComponentProps } from 'react';
import { Field, type FieldProps } from './Field';

interface SelectFieldProps<Value extends string>
  extends FieldProps, Omit<ComponentProps<'select'>, 'children'> {
  options: readonly { value: Value; label: string }[];
  /** Shown while the value is empty; it cannot be chosen. */
  placeholder?: string;
  /** Like `onChange`, but with the option's own type. */
  onValueChange?: (value: Value) => void;
}

export function SelectField<Value extends string>(props: SelectFieldProps<Value>) {
  const { label, hint, error, className, options, placeholder, onValueChange, ...select } = props;
  return (
    <Field label={label} hint={hint} error={error} required={select.required} className={className}>
      {(control) => (
        <select
          onChange={(event) => {
            const chosen = options.find((option) => option.value === event.target.value);
            if (chosen) onValueChange?.(chosen.value);
          }}
          {...select}
          {...control}
        >
          {placeholder && (
            <option value="" disabled>
              {placeholder}
            </option>
          )}
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
