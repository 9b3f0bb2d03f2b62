import { Button, Group, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../../shared/ui/Notice';

interface SecretDialogProps {
  title: string;
  /** What the secret is good for, and that it is shown only now. */
  warning: string;
  onClose: () => void;
  /** One `Snippet` or more. */
  children: ReactNode;
}

/** Shows a secret that the server hands out only once. */
export function SecretDialog({ title, warning, onClose, children }: SecretDialogProps) {
  return (
    <Modal opened size="lg" title={title} closeOnClickOutside={false} onClose={onClose}>
      <Stack>
        <Notice tone="warning">{warning}</Notice>
        {children}
        <Group justify="end">
          <Button onClick={onClose}>Fertig</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
