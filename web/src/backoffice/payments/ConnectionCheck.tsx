import { useMutation } from '@apollo/client/react';
import { Button, Group, Text } from '@mantine/core';
import { errorMessage } from '../../shared/api/errors';
import type { PaymentMethod } from '../../shared/api/schema.generated';
import { Notice } from '../../shared/ui/Notice';
import { providerName } from './labels';
import { PaymentProviderCheckDocument } from './payments.generated';

interface ConnectionCheckProps {
  provider: PaymentMethod;
  /** Whether there are stored credentials, and no unsaved ones. */
  isReady: boolean;
}

export function ConnectionCheck({ provider, isReady }: ConnectionCheckProps) {
  const [check, { data, error, loading }] = useMutation(PaymentProviderCheckDocument, {
    variables: { provider },
  });
  const failure = error ? errorMessage(error) : data?.result.errors[0]?.message;
  return (
    <>
      <Group>
        <Button
          variant="default"
          disabled={!isReady}
          loading={loading}
          // A failure shows as the mutation's error.
          onClick={() => void check().catch(() => undefined)}
        >
          Verbindung prüfen
        </Button>
        {!isReady && <Text c="dimmed">Bitte speichern Sie zuerst die Zugangsdaten.</Text>}
      </Group>
      {failure && (
        <Notice tone="error" title="Test nicht erfolgreich.">
          {failure}
        </Notice>
      )}
      {data && !failure && (
        <Notice tone="success" role="status">
          {providerName(provider)} ist erreichbar und nimmt die Zugangsdaten an.
        </Notice>
      )}
    </>
  );
}
