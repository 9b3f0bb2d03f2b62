import { useApolloClient, useMutation } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import { notify } from '../kit/page/feedback';
import { refetchScreen } from '../kit/resource/resource';
import { WebhookPingDocument } from './webhooks.generated';

export function PingButton({ id, hasUnsavedChanges }: { id: string; hasUnsavedChanges: boolean }) {
  const client = useApolloClient();
  const [ping, { data, loading }] = useMutation(WebhookPingDocument, { variables: { id } });
  const failure = data?.result.delivery?.error;

  const send = () =>
    attempt('Test konnte nicht gesendet werden.', async () => {
      const { delivery } = unwrap((await ping()).data?.result);
      if (delivery?.state === 'DELIVERED') notify('Test zugestellt');
      await refetchScreen(client);
    });

  return (
    <>
      <Button
        variant="default"
        leftSection={<IconSend size={16} />}
        loading={loading}
        disabled={hasUnsavedChanges}
        onClick={() => void send()}
      >
        Test senden
      </Button>
      {hasUnsavedChanges && <Text c="dimmed">Bitte speichern Sie vor dem Test.</Text>}
      {failure && !hasUnsavedChanges && (
        <Text c="red.9" role="alert">
          Test nicht erfolgreich. {failure}
        </Text>
      )}
    </>
  );
}
