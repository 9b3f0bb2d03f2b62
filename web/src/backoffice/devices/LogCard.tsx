import { useApolloClient, useQuery } from '@apollo/client/react';
import { Anchor, Button, Skeleton, Text } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { attempt } from '../../shared/api/errorEntries';
import { tolerate } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import type { DeviceDeliveryKind, DeviceDeliveryState } from '../../shared/api/schema.generated';
import { Badge } from '../../shared/ui/Badge';
import { Card } from '../kit/page/Card';
import { ask } from '../kit/page/feedback';
import { LoadFailure } from '../kit/page/PageStates';
import { Row, Rows } from '../kit/page/Rows';
import { Timestamp } from '../kit/page/Timestamp';
import { refetchScreen } from '../kit/resource/resource';
import {
  DeviceDeliveryDiscardDocument,
  DeviceLogDocument,
  type DeviceLogEntryFragment,
  type DeviceStateFragment,
} from './devices.generated';

const POLL_MS = 3000;
const FIRST_ROWS = 10;

const kindLabels: Record<DeviceDeliveryKind, string> = {
  TICKET: 'Bon',
  REPRINT: 'Kopie',
  CHANGE: 'Änderungsbon',
  CANCELLATION: 'Stornobon',
  NOTIFICATION: 'Neue Bestellung',
  MISSED_ORDER: 'Verpasste Bestellung',
  ALERT: 'Warnung',
  TEST: 'Test',
};

const states = {
  PENDING: { label: 'Wartet', tone: 'warning' },
  DELIVERED: { label: 'Zugestellt', tone: 'success' },
  FAILED: { label: 'Fehlgeschlagen', tone: 'error' },
  DISCARDED: { label: 'Verworfen', tone: 'neutral' },
} as const satisfies Record<DeviceDeliveryState, unknown>;

export function LogCard({ device }: { device: DeviceStateFragment }) {
  const query = useQuery(DeviceLogDocument, {
    variables: { id: device.id },
    fetchPolicy: 'cache-and-network',
    pollInterval: POLL_MS,
  });
  const [showsAll, setShowsAll] = useState(false);
  const entries = query.data?.deviceLog;

  function body() {
    if (query.error) {
      return <LoadFailure query={query} message="Log konnte nicht angefordert werden." />;
    }
    if (!entries) return <Skeleton h={80} />;
    if (entries.length === 0) return <Text>An dieses Gerät wurde noch nichts gesendet.</Text>;
    return (
      <>
        <Rows>
          {(showsAll ? entries : entries.slice(0, FIRST_ROWS)).map((entry) => (
            <Entry key={entry.id} entry={entry} device={device} />
          ))}
        </Rows>
        {!showsAll && entries.length > FIRST_ROWS && (
          <Button variant="default" onClick={() => setShowsAll(true)}>
            Ältere anzeigen
          </Button>
        )}
      </>
    );
  }

  return (
    <Card title="Log" description="Was zuletzt an das Gerät ging. Es aktualisiert sich von selbst.">
      {body()}
    </Card>
  );
}

function Entry({ entry, device }: { entry: DeviceLogEntryFragment; device: DeviceStateFragment }) {
  const client = useApolloClient();
  const { id, createdAt, orderId, kind, subject, state, attempts, error } = entry;
  const title = `${kindLabels[kind]} ${subject}`.trim();

  async function discard() {
    const text = `${title} wird nicht mehr gedruckt.`;
    const question = { title: 'Bon verwerfen?', text, confirm: 'Verwerfen', isDestructive: true };
    if (!(await ask(question))) return;
    await attempt('Bon konnte nicht verworfen werden.', async () => {
      // A conflict means that it was printed in the meantime, which the log is about to show.
      await tolerate('CONFLICT', mutate(client, DeviceDeliveryDiscardDocument, { id }));
      await refetchScreen(client);
    });
  }

  const name = orderId ? (
    <Anchor component={Link} to={`/orders/${orderId}`} inherit>
      {title}
    </Anchor>
  ) : (
    title
  );
  const action = state === 'PENDING' && device.type === 'PRINT' && (
    <Button variant="default" size="xs" c="red" onClick={() => void discard()}>
      Verwerfen
    </Button>
  );
  return (
    <Row
      title={
        <>
          {name} <Badge tone={states[state].tone}>{states[state].label}</Badge>
        </>
      }
      action={action}
    >
      <Timestamp at={createdAt} timeZone={device.branch.timeZone} />
      {attempts > 1 && ` · ${attempts} Versuche`}
      {error && ` · ${error}`}
    </Row>
  );
}
