import { Button, Group, Modal, Stack } from '@mantine/core';
import { Notice } from '../../shared/ui/Notice';
import { Snippet } from '../kit/page/Snippet';

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }) {
  return (
    <Modal
      opened
      size="lg"
      title="Signaturschlüssel des Webhooks"
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <Stack>
        <Notice tone="warning">
          Der Schlüssel wird nur jetzt angezeigt. Mit ihm prüft der Empfänger, dass eine Nachricht
          wirklich von Ihrem Shop stammt.
        </Notice>
        <Snippet label="Schlüssel" text={secret} />
        <Group justify="end">
          <Button onClick={onClose}>Fertig</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
