import { Button, Group } from '@mantine/core';
import { PasswordField } from '../kit/fields/TextField';
import type { Binding } from '../kit/form/field';

interface SecretFieldProps {
  field: Binding<string | undefined>;
  label: string;
  isStored: boolean;
  description?: string;
}

/** A write-only setting, which can be replaced or removed but never read. */
export function SecretField({ field, label, isStored, description }: SecretFieldProps) {
  const isRemoved = field.value === '';
  const typed = {
    ...field,
    value: field.value ?? '',
    set: (text: string) => field.set(text || undefined),
  };
  const state = isRemoved ? 'Wird beim Speichern entfernt' : 'Gespeichert';
  return (
    <PasswordField
      field={typed}
      label={label}
      description={description ?? 'Wird nach dem Speichern nicht mehr angezeigt.'}
      placeholder={isStored ? state : undefined}
      autoComplete="new-password"
      inputContainer={(input) => (
        <Group gap="xs" align="start" wrap="nowrap">
          <div style={{ flex: 1 }}>{input}</div>
          {isStored && (
            <Button
              variant="default"
              aria-label={`${label} ${isRemoved ? 'behalten' : 'entfernen'}`}
              onClick={() => field.set(isRemoved ? undefined : '')}
            >
              {isRemoved ? 'Behalten' : 'Entfernen'}
            </Button>
          )}
        </Group>
      )}
    />
  );
}
