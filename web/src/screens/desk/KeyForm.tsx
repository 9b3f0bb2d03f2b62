import { Button, Stack, Text, TextInput, ThemeIcon, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconKey } from '@tabler/icons-react';
import { useState } from 'react';
import { Notice } from '../../shared/ui/Notice';
import { keyIn } from './key';
import styles from './Screen.module.css';

interface KeyFormProps {
  /** Why the last key did not work. */
  refusal?: string;
  onKey: (key: string) => void;
}

export function KeyForm({ refusal, onKey }: KeyFormProps) {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  useDocumentTitle('Bestellansicht');

  function submit() {
    const key = keyIn(typed);
    setError(key ? undefined : 'Bitte fügen Sie den ganzen Link oder den Schlüssel ein.');
    if (key) onKey(key);
  }

  return (
    <main className={styles.gate}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <Stack>
          <ThemeIcon size={56} radius="xl" variant="light">
            <IconKey size={28} />
          </ThemeIcon>
          <Title>Bestellansicht öffnen</Title>
          {refusal && <Notice tone="error">{refusal}</Notice>}
          <Text size="md" c="dimmed">
            Scannen Sie den QR-Code aus der Verwaltung (unter „Theke & Küche“), oder fügen Sie den
            Link hier ein.
          </Text>
          <TextInput
            label="Link oder Schlüssel"
            size="md"
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            value={typed}
            error={error}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" size="md">
            Öffnen
          </Button>
        </Stack>
      </form>
    </main>
  );
}
