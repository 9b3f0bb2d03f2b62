import type { TextInputProps } from '@mantine/core';
import { useEffect, useEffectEvent, useRef } from 'react';
import { slug } from './notation';
import { TextField, type FieldProps } from './TextField';

type IdentifierFieldProps = FieldProps<TextInputProps, string> & {
  /** A name that it follows until it is edited by hand. Leave it out once the record is saved. */
  follows?: string;
};

/** The short name of a record, as it appears in addresses. */
export function IdentifierField({ field, follows, ...props }: IdentifierFieldProps) {
  const suggestion = follows === undefined ? undefined : slug(follows);
  const last = useRef(suggestion);
  const follow = useEffectEvent((next: string) => {
    if (next !== field.value && (field.value === last.current || !field.value)) field.set(next);
    last.current = next;
  });
  useEffect(() => {
    if (suggestion !== undefined) follow(suggestion);
  }, [suggestion]);

  return <TextField field={field} label="Kurzname" autoCapitalize="none" required {...props} />;
}
