import { useApolloClient, useQuery } from '@apollo/client/react';
import { Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { IconMail, IconMessage } from '@tabler/icons-react';
import { useId, useState } from 'react';
import { attempt, useErrorEntry } from '../../shared/api/errorEntries';
import { LOAD_FAILURE } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import { refetchQuietly } from '../../shared/api/refetch';
import type { MessageState } from '../../shared/api/schema.generated';
import { Badge } from '../../shared/ui/Badge';
import { Card } from '../kit/page/Card';
import { notify } from '../kit/page/feedback';
import { Timestamp } from '../kit/page/Timestamp';
import { useFollowOrder } from '../orders/useFollowOrder';
import {
  OrderCorrespondenceDocument,
  OrderEmailResendDocument,
  OrderSmsResendDocument,
  type CustomerMessageFragment,
} from './messages.generated';

const PENDING_POLL_MS = 2_000;

const states = {
  PENDING: { label: 'Wird gesendet', tone: 'info' },
  SENT: { label: 'Gesendet', tone: 'success' },
  FAILED: { label: 'Fehlgeschlagen', tone: 'error' },
  OUTDATED: { label: 'Entfallen', tone: 'neutral' },
} as const satisfies Record<MessageState, unknown>;

const channels = {
  email: { name: 'E-Mail', icon: IconMail, mutation: OrderEmailResendDocument },
  sms: { name: 'SMS', icon: IconMessage, mutation: OrderSmsResendDocument },
};

interface OrderMessagesCardProps {
  order: { id: string; revision: number; branch: { timeZone: string } };
}

/** What the customer was sent, and the buttons to send the latest news again. */
export function OrderMessagesCard({ order }: OrderMessagesCardProps) {
  const query = useCorrespondence(order);
  const correspondence = (query.data ?? query.previousData)?.orderCorrespondence;
  if (!correspondence) {
    return (
      <Card title="Nachrichten">
        {query.error ? <Text c="dimmed">{LOAD_FAILURE}</Text> : <Skeleton h={96} />}
      </Card>
    );
  }

  const { messages, emailObstacle, smsObstacle } = correspondence;
  const resend = { orderId: order.id, onQueued: () => refetchQuietly(query) };
  return (
    <Card title="Nachrichten">
      {messages.length === 0 ? (
        <Text c="dimmed">Zu dieser Bestellung wurde noch nichts verschickt.</Text>
      ) : (
        <Stack component="ul" gap="xs" m={0} p={0} style={{ listStyle: 'none' }}>
          {messages.map((message) => (
            <MessageRow key={message.id} message={message} timeZone={order.branch.timeZone} />
          ))}
        </Stack>
      )}
      <Stack gap="xs">
        <ResendButton {...resend} channel={channels.email} obstacle={emailObstacle} />
        <ResendButton {...resend} channel={channels.sms} obstacle={smsObstacle} />
      </Stack>
    </Card>
  );
}

/** Reloads when the order changes, and for as long as a message is under way. */
function useCorrespondence({ id, revision }: OrderMessagesCardProps['order']) {
  const query = useQuery(OrderCorrespondenceDocument, {
    variables: { orderId: id },
    fetchPolicy: 'cache-and-network',
  });
  useErrorEntry(query, LOAD_FAILURE);

  const messages = query.data?.orderCorrespondence?.messages ?? [];
  const isUnderWay = messages.some(({ state }) => state === 'PENDING');
  useFollowOrder(query, revision, isUnderWay && PENDING_POLL_MS);
  return query;
}

function MessageRow({ message, timeZone }: { message: CustomerMessageFragment; timeZone: string }) {
  const { label, tone } = states[message.state];
  return (
    <li>
      <Group justify="space-between" align="start" gap="xs" wrap="nowrap">
        <Text>{message.label}</Text>
        <Badge tone={tone}>{label}</Badge>
      </Group>
      <Text c="dimmed" size="xs">
        <Timestamp at={message.sentAt ?? message.createdAt} timeZone={timeZone} />
        {message.error && ` · ${message.error}`}
      </Text>
    </li>
  );
}

interface ResendButtonProps {
  orderId: string;
  channel: (typeof channels)[keyof typeof channels];
  obstacle: string | null;
  onQueued: () => Promise<unknown>;
}

function ResendButton({ orderId, channel, obstacle, onQueued }: ResendButtonProps) {
  const client = useApolloClient();
  const obstacleId = useId();
  const [isSending, setSending] = useState(false);

  async function resend() {
    setSending(true);
    await attempt('Bestätigung konnte nicht versendet werden.', async () => {
      await mutate(client, channel.mutation, { id: orderId });
      notify(`${channel.name} wird gesendet`);
      await onQueued();
    });
    setSending(false);
  }

  return (
    <div>
      <Button
        fullWidth
        variant="default"
        leftSection={<channel.icon size={16} />}
        disabled={obstacle !== null}
        loading={isSending}
        aria-describedby={obstacle ? obstacleId : undefined}
        onClick={() => void resend()}
      >
        {channel.name} erneut senden
      </Button>
      {obstacle && (
        <Text id={obstacleId} c="dimmed" size="xs" mt={4}>
          {obstacle}
        </Text>
      )}
    </div>
  );
}
