import { Anchor } from '@mantine/core';
import { TextField } from '../kit/fields/TextField';
import type { Binding } from '../kit/form/field';
import styles from './Signage.module.css';

export function PairingCodeField({ field }: { field: Binding<string> }) {
  const address = (
    <Anchor href="/signage" target="_blank" underline="always" inherit>
      {window.location.host}/signage
    </Anchor>
  );
  return (
    <TextField
      field={field}
      label="Kopplungscode"
      description={<>Öffnen Sie im Browser des TVs {address}. Er zeigt dann diesen Code.</>}
      classNames={{ input: styles.code }}
      autoCapitalize="characters"
      autoComplete="off"
      spellCheck={false}
      data-autofocus
    />
  );
}
