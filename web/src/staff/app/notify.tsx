import { notifications } from '@mantine/notifications';
import { IconCheck } from '@tabler/icons-react';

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
