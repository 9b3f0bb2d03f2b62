import { useApolloClient, useMutation } from '@apollo/client/react';
import { Button, Group, Modal, Stack } from '@mantine/core';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import type { WebhookDeliveryState } from '../../shared/api/schema.generated';
import { Badge } from '../../shared/ui/Badge';
import { Facts } from '../kit/page/Facts';
import { notify } from '../kit/page/feedback';
import { Row } from '../kit/page/Rows';
import { Snippet } from '../kit/page/Snippet';
import { Timestamp } from '../kit/page/Timestamp';
import { refetchScreen } from '../kit/resource/resource';
import { eventLabels } from './events';
import {
  WebhookDeliveryReplayDocument,
  type WebhookDeliveryRowFragment,
} from './webhooks.generated';

export const states = {
  PENDING: { label: 'Wartet', tone: 'warning' },
  DELIVERED: { label: 'Zugestellt', tone: 'success' },
  FAILED: { label: 'Fehlgeschlagen', tone: 'error' },
} as const satisfies Record<WebhookDeliveryState, unknown>;

interface DeliveryRowProps {
  delivery: WebhookDeliveryRowFragment;
  canReplay: boolean;
}

export function DeliveryRow({ delivery, canReplay }: DeliveryRowProps) {
  const client = useApolloClient();
  const { id, createdAt, event, state, attempts, nextAttemptAt, error } = delivery;
  const [isOpen, setOpen] = useState(false);
  const [replay, { loading }] = useMutation(WebhookDeliveryReplayDocument, { variables: { id } });

  const sendAgain = () =>
    attempt('Nachricht konnte nicht erneut gesendet werden.', async () => {
      unwrap((await replay()).data?.result);
      notify('Nachricht wird erneut gesendet');
      await refetchScreen(client);
    });

  const title = (
    <>
      {eventLabels[event]} <Badge tone={states[state].tone}>{states[state].label}</Badge>
    </>
  );
  const actions = (
    <Group gap="xs" wrap="nowrap">
      <Button variant="default" size="xs" onClick={() => setOpen(true)}>
        Details
      </Button>
      {canReplay && (
        <Button variant="default" size="xs" loading={loading} onClick={() => void sendAgain()}>
          Erneut senden
        </Button>
      )}
    </Group>
  );
  return (
    <Row title={title} action={actions}>
      <Timestamp at={createdAt} />
      {attempts > 1 && ` · ${attempts} Versuche`}
      {error && ` · ${error}`}
      {nextAttemptAt && ' Nächster Versuch: '}
      {nextAttemptAt && <Timestamp at={nextAttemptAt} />}
      {isOpen && <DeliveryDialog delivery={delivery} onClose={() => setOpen(false)} />}
    </Row>
  );
}

interface DeliveryDialogProps {
  delivery: WebhookDeliveryRowFragment;
  onClose: () => void;
}

function DeliveryDialog({ delivery, onClose }: DeliveryDialogProps) {
  const { event, messageKey, lastAttemptAt, responseStatus, error, payload } = delivery;
  return (
    <Modal opened size="lg" title={eventLabels[event]} onClose={onClose}>
      <Stack>
        <Facts
          facts={{
            'webhook-id': messageKey,
            'Letzter Versuch': lastAttemptAt && <Timestamp at={lastAttemptAt} />,
            Antwort: responseStatus && `HTTP ${responseStatus}`,
            Fehler: error,
          }}
        />
        <Snippet label="Inhalt" text={JSON.stringify(JSON.parse(payload), null, 2)} />
      </Stack>
    </Modal>
  );
}
