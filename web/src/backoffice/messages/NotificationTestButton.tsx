import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import { notify } from '../kit/page/feedback';
import { DeviceNotificationTestDocument } from './messages.generated';

interface NotificationTestButtonProps {
  deviceId: string;
  /** Called after each test, failed or not, because both show in the device's log. */
  onDone?: () => unknown;
}

export function NotificationTestButton({ deviceId, onDone }: NotificationTestButtonProps) {
  const client = useApolloClient();
  const [isSending, setSending] = useState(false);

  async function send() {
    setSending(true);
    try {
      await mutate(client, DeviceNotificationTestDocument, { id: deviceId });
      notify('Testbenachrichtigung gesendet');
    } finally {
      setSending(false);
      onDone?.();
    }
  }

  return (
    <Button
      variant="default"
      leftSection={<IconBell size={16} />}
      loading={isSending}
      onClick={() => void attempt('Test nicht erfolgreich.', send)}
    >
      Testbenachrichtigung
    </Button>
  );
}
