import { useApolloClient, useMutation } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import { Card } from '../kit/page/Card';
import { ask } from '../kit/page/feedback';
import { Timestamp } from '../kit/page/Timestamp';
import { refetchScreen } from '../kit/resource/resource';
import { SigningSecretDialog } from './SigningSecretDialog';
import { WebhookSecretRotateDocument, type WebhookFormFragment } from './webhooks.generated';

const question = {
  title: 'Neuen Schlüssel erzeugen?',
  text: 'Der bisherige signiert noch 24 Stunden mit. Bis dahin muss der Empfänger den neuen eingetragen haben.',
  confirm: 'Erzeugen',
};

export function SecretCard({ webhook }: { webhook: WebhookFormFragment }) {
  const client = useApolloClient();
  const [secret, setSecret] = useState<string | null>();
  const [rotate, { loading }] = useMutation(WebhookSecretRotateDocument, {
    variables: { id: webhook.id },
    fetchPolicy: 'no-cache',
  });

  async function replace() {
    if (!(await ask(question))) return;
    await attempt('Schlüssel konnte nicht erzeugt werden.', async () => {
      setSecret(unwrap((await rotate()).data?.result).webhook?.secret);
      await refetchScreen(client);
    });
  }

  return (
    <Card
      title="Signatur"
      description="Jede Nachricht ist nach „Standard Webhooks“ signiert. Ein verlorener Schlüssel lässt sich nur ersetzen."
    >
      {webhook.previousSecretExpiresAt && (
        <Text>
          Ablauf des vorigen Schlüssels: <Timestamp at={webhook.previousSecretExpiresAt} />
        </Text>
      )}
      <Button variant="default" loading={loading} onClick={() => void replace()}>
        Neuer Schlüssel
      </Button>
      {secret && <SigningSecretDialog secret={secret} onClose={() => setSecret(null)} />}
    </Card>
  );
}
