import { Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { notifications } from '@mantine/notifications';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';

/** A passing confirmation. Failures go through `attempt` or `reportError` instead. */
export function notify(message: string) {
  notifications.show({
    message,
    role: 'status',
    icon: <IconCheck size={16} />,
    withCloseButton: false,
    withBorder: true,
    styles: { description: { color: 'inherit' } },
  });
}

interface Question {
  title: string;
  text: ReactNode;
  confirm: string;
  cancel?: string;
  isDestructive?: boolean;
}

/** Asks in a dialog, and resolves to whether the user agreed. */
export function ask({ title, text, confirm, cancel = 'Abbrechen', isDestructive }: Question) {
  return new Promise<boolean>((resolve) => {
    modals.openConfirmModal({
      title,
      children: <Text component="div">{text}</Text>,
      labels: { confirm, cancel },
      confirmProps: { color: isDestructive ? 'red' : undefined },
      onConfirm: () => resolve(true),
      onClose: () => resolve(false),
    });
  });
}
