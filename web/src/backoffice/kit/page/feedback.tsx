import { Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';

export { notify } from '../../../staff/app/notify';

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
