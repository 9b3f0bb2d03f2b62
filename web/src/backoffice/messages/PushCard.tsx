import { skipToken, useApolloClient, useQuery } from '@apollo/client/react';
import { Button, Group, Skeleton, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { attempt, useErrorEntry } from '../../shared/api/errorEntries';
import { LOAD_FAILURE } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import { Notice } from '../../shared/ui/Notice';
import { Card } from '../kit/page/Card';
import { ask, notify } from '../kit/page/feedback';
import { refetchScreen } from '../kit/resource/resource';
import { currentEndpoint, pushObstacle, subscribeBrowser } from './browserPush';
import {
  DevicePushStateDocument,
  DevicePushSubscribeDocument,
  DevicePushUnsubscribeDocument,
  type DevicePushStateQuery,
} from './messages.generated';

/** Connects this browser to a Web Push device. */
export function PushCard({ deviceId }: { deviceId: string }) {
  // Undefined until the browser has answered, and null without a subscription.
  const [endpoint, setEndpoint] = useState<string | null>();
  useEffect(() => void currentEndpoint().then(setEndpoint, () => setEndpoint(null)), []);

  const query = useQuery(
    DevicePushStateDocument,
    endpoint === undefined
      ? skipToken
      : { variables: { deviceId, endpoint }, fetchPolicy: 'network-only' },
  );
  useErrorEntry(query, LOAD_FAILURE);
  const state = (query.data ?? query.previousData)?.devicePushState;

  return (
    <Card title="Browser">
      {state && <Connection deviceId={deviceId} state={state} onSubscribed={setEndpoint} />}
      {!state && (query.error ? <Text c="dimmed">{LOAD_FAILURE}</Text> : <Skeleton h={72} />)}
    </Card>
  );
}

interface ConnectionProps {
  deviceId: string;
  state: NonNullable<DevicePushStateQuery['devicePushState']>;
  onSubscribed: (endpoint: string) => void;
}

function Connection({ deviceId: id, state, onSubscribed }: ConnectionProps) {
  const client = useApolloClient();
  const [isConnecting, setConnecting] = useState(false);
  const [wasRefused, setRefused] = useState(false);
  const obstacle = pushObstacle();

  async function connect() {
    setConnecting(true);
    try {
      const input = await subscribeBrowser(state.publicKey);
      setRefused(!input);
      if (!input) return;
      await mutate(client, DevicePushSubscribeDocument, { id, input });
      notify('Dieser Browser ist verbunden');
      await refetchScreen(client);
      onSubscribed(input.endpoint);
    } finally {
      setConnecting(false);
    }
  }

  async function disconnect() {
    await mutate(client, DevicePushUnsubscribeDocument, { id });
    notify('Verbindung getrennt');
    await refetchScreen(client);
  }

  async function askToDisconnect() {
    const isSure =
      state.isThisBrowser ||
      (await ask({
        title: 'Verbindung trennen?',
        text: 'Der andere Browser wird dann nicht mehr benachrichtigt. Neu verbinden lässt er sich nur dort.',
        confirm: 'Trennen',
        isDestructive: true,
      }));
    if (isSure) await attempt('Die Verbindung konnte nicht getrennt werden.', disconnect);
  }

  return (
    <>
      <ConnectionText {...state} />
      {obstacle && <Notice tone="warning">{obstacle}</Notice>}
      {!obstacle && wasRefused && (
        <Notice tone="warning">
          Bitte erlauben Sie Benachrichtigungen, wenn der Browser fragt.
        </Notice>
      )}
      <Group gap="xs">
        {!state.isThisBrowser && (
          <Button
            disabled={obstacle !== undefined}
            loading={isConnecting}
            onClick={() => void attempt('Der Browser konnte nicht verbunden werden.', connect)}
          >
            Auf diesem Gerät benachrichtigen
          </Button>
        )}
        {state.isSubscribed && (
          <Button variant="default" onClick={() => void askToDisconnect()}>
            Verbindung trennen
          </Button>
        )}
      </Group>
    </>
  );
}

function ConnectionText({ isSubscribed, isThisBrowser }: ConnectionProps['state']) {
  if (isThisBrowser) {
    return (
      <Notice tone="success">
        Dieser Browser wird benachrichtigt, auch wenn die Verwaltung geschlossen ist.
      </Notice>
    );
  }
  return (
    <Text>
      {isSubscribed
        ? 'Ein anderer Browser ist verbunden. Verbinden Sie diesen, tritt er an seine Stelle.'
        : 'Noch ist kein Browser verbunden. Öffnen Sie diese Seite auf dem Handy, Tablet oder Computer, der benachrichtigt werden soll.'}
    </Text>
  );
}
