import { useApolloClient, useMutation } from '@apollo/client/react';
import { Button, Stack, Text } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import { Card } from '../kit/page/Card';
import { Facts } from '../kit/page/Facts';
import { notify } from '../kit/page/feedback';
import { refetchScreen } from '../kit/resource/resource';
import { NotificationTestButton } from '../messages/NotificationTestButton';
import { DevicePrintTestDocument, type DeviceStateFragment } from './devices.generated';
import { LastContact } from './DeviceState';
import { PollingUrlButton } from './PollingUrlButton';
import { isPolling } from './protocols';

interface StatusCardProps {
  device: DeviceStateFragment;
  hasUnsavedChanges: boolean;
}

export function StatusCard({ device, hasUnsavedChanges }: StatusCardProps) {
  const client = useApolloClient();
  const polls = isPolling(device.protocol);
  return (
    <Card title="Zustand">
      <Facts facts={{ 'Letzter Kontakt': <LastContact device={device} /> }} />
      {hasUnsavedChanges ? (
        <Text c="dimmed">Speichern Sie Ihre Änderungen, um das Gerät zu testen.</Text>
      ) : (
        <Stack gap="xs">
          {device.type === 'PRINT' && (!polls || device.hasPollingUrl) && (
            <PrintTestButton id={device.id} />
          )}
          {device.type === 'NOTIFICATION' && (
            <NotificationTestButton deviceId={device.id} onDone={() => refetchScreen(client)} />
          )}
          {polls && <PollingUrlButton device={device} />}
        </Stack>
      )}
    </Card>
  );
}

function PrintTestButton({ id }: { id: string }) {
  const client = useApolloClient();
  const [print, { loading }] = useMutation(DevicePrintTestDocument, { variables: { id } });

  const test = () =>
    attempt('Test nicht erfolgreich.', async () => {
      const { data } = await print();
      await refetchScreen(client);
      const isWaiting = unwrap(data?.result).delivery?.state === 'PENDING';
      notify(isWaiting ? 'Testdruck wartet auf den Drucker' : 'Testdruck gesendet');
    });

  return (
    <Button
      variant="default"
      leftSection={<IconPrinter size={16} />}
      loading={loading}
      onClick={() => void test()}
    >
      Testdruck
    </Button>
  );
}
