import { TextInput, type TextInputProps } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import { anchor } from '../form/field';
import type { Reading } from './notation';
import type { FieldProps } from './TextField';

type ParsedInputProps<Value> = FieldProps<TextInputProps, Value> & {
  read: (text: string) => Reading<Value>;
  write: (value: Value) => string;
  /** Stands in while the text is unreadable, which keeps the form from being sent. */
  placeholderValue: Value;
};

/** An input for a value with a notation. It keeps the text as typed, and tidies it on leaving. */
export function ParsedInput<Value>(props: ParsedInputProps<Value>) {
  const { field, read, write, placeholderValue, ...rest } = props;
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<{ text: string; value: Value; error?: string }>();
  const [isEditing, setEditing] = useState(false);
  // A value from elsewhere, as after discarding, replaces the text.
  const draft = typed?.value === field.value ? typed : undefined;
  const problem = draft?.error ?? '';
  useEffect(() => input.current?.setCustomValidity(problem), [problem]);

  function change(text: string) {
    const reading = read(text);
    const next = { text, value: placeholderValue, ...reading };
    setTyped(next);
    setEditing(true);
    field.set(next.value);
  }

  function leave() {
    setEditing(false);
    if (!problem) setTyped(undefined);
  }

  return (
    <TextInput
      ref={input}
      autoComplete="off"
      {...anchor(field, rest.label ?? rest['aria-label'])}
      value={draft?.text ?? write(field.value)}
      error={(!isEditing && problem) || field.error}
      onChange={({ target }) => change(target.value)}
      onBlur={leave}
      {...rest}
    />
  );
}
