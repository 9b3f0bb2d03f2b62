import {
  PasswordInput,
  Textarea,
  TextInput,
  type PasswordInputProps,
  type TextareaProps,
  type TextInputProps,
} from '@mantine/core';
import { anchor, type Binding } from '../form/field';

/** A Mantine input's props, with `field` in place of value, change handler and error. */
export type FieldProps<Props, Value> = Omit<Props, 'value' | 'defaultValue' | 'onChange'> & {
  field: Binding<Value>;
};

function bind(field: Binding<string>, label: unknown) {
  return {
    ...anchor(field, label),
    value: field.value,
    error: field.error,
    onChange: (event: { target: { value: string } }) => field.set(event.target.value),
  };
}

export function TextField({ field, ...props }: FieldProps<TextInputProps, string>) {
  return <TextInput {...bind(field, props.label ?? props['aria-label'])} {...props} />;
}

export function TextAreaField({ field, ...props }: FieldProps<TextareaProps, string>) {
  return <Textarea autosize minRows={3} maxRows={16} {...bind(field, props.label)} {...props} />;
}

export function PasswordField({
  field,
  isNew,
  ...props
}: FieldProps<PasswordInputProps, string> & { isNew?: boolean }) {
  return (
    <PasswordInput
      autoComplete={isNew ? 'new-password' : 'current-password'}
      description={isNew && 'Mindestens 8 Zeichen.'}
      visibilityToggleButtonProps={{ 'aria-label': 'Eingabe anzeigen' }}
      {...bind(field, props.label)}
      {...props}
    />
  );
}
