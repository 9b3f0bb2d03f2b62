import { Button, Group, Modal, Stack } from '@mantine/core';
import { Notice } from '../../shared/ui/Notice';
import { Snippet } from '../kit/page/Snippet';
import type { NewToken } from './NewTokenDialog';

export function TokenSecretDialog({ token, onClose }: { token: NewToken; onClose: () => void }) {
  const command = [
    `curl ${window.location.origin}/graphql`,
    `-H 'Authorization: Bearer ${token.secret}'`,
    `-H 'Content-Type: application/json'`,
    `-d '${JSON.stringify({ query: token.query })}'`,
  ].join(' \\\n  ');
  return (
    <Modal
      opened
      size="lg"
      title={`Token für „${token.name}“`}
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <Stack>
        <Notice tone="warning">
          Der Token wird nur jetzt angezeigt. Geben Sie ihn so vorsichtig weiter wie ein Passwort.
        </Notice>
        <Snippet label="Token" text={token.secret} />
        <Snippet label="Erste Abfrage" text={command} />
        <Group justify="end">
          <Button onClick={onClose}>Fertig</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
