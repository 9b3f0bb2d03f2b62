import { Button, Stack, Text, TextInput, ThemeIcon, Title } from '@mantine/core';
import { IconQrcode } from '@tabler/icons-react';
import { useState, type SyntheticEvent } from 'react';
import { readLink, type Access } from './access';

interface LinkNeededProps {
  title: string;
  onAccess: (access: Access) => void;
}

/** An app on an iPhone's home screen has a storage of its own, so the link can also be pasted. */
export function LinkNeeded({ title, onAccess }: LinkNeededProps) {
  const [link, setLink] = useState('');
  const [error, setError] = useState<string>();

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    const access = readLink(link);
    if (access) onAccess(access);
    else setError('Das ist kein Link zur Stempeluhr. Bitte fügen Sie ihn vollständig ein.');
  }

  return (
    <Stack component="main" maw={420} mx="auto" px="lg" pt="16vh">
      <ThemeIcon size={64} radius="xl" variant="light" mx="auto">
        <IconQrcode size={32} stroke={1.5} />
      </ThemeIcon>
      <Title ta="center">{title}</Title>
      <Text c="dimmed" ta="center">
        Scannen Sie Ihren persönlichen QR-Code mit der Kamera, oder fügen Sie den Link hier ein.
        Beides bekommen Sie von Ihrer Leitung.
      </Text>
      <Stack component="form" gap="xs" onSubmit={submit}>
        <TextInput
          size="md"
          label="Persönlicher Link"
          inputMode="url"
          autoComplete="off"
          value={link}
          error={error}
          onChange={({ target }) => setLink(target.value)}
        />
        <Button type="submit" size="md">
          Öffnen
        </Button>
      </Stack>
    </Stack>
  );
}
