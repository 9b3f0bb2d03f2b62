import { Text, Timeline } from '@mantine/core';
import type { OrderEventType } from '../../shared/api/schema.generated';
import { orderStateLabel } from '../../shared/format/labels';
import { Card } from '../kit/page/Card';
import { Timestamp } from '../kit/page/Timestamp';
import type { OrderDetailFragment } from './orders.generated';

const titles: Record<Exclude<OrderEventType, 'STATE_CHANGED'>, string> = {
  PLACED: 'Bestellung aufgegeben',
  TIME_PROPOSED: 'Anderer Termin vorgeschlagen',
  PROPOSAL_ANSWERED: 'Terminvorschlag beantwortet',
  EDITED: 'Bestellung bearbeitet',
  OFFER_SENT: 'Angebot gesendet',
  OFFER_ANSWERED: 'Angebot beantwortet',
  PAID: 'Bezahlt',
  REFUNDED: 'Betrag erstattet',
  MESSAGE_RESENT: 'Nachricht erneut gesendet',
  PRINTED: 'Beleg gedruckt',
  RATED: 'Bewertung abgegeben',
  ANONYMIZED: 'Anonymisiert',
  ATTENTION_NEEDED: 'Bitte prüfen',
};

export function OrderTimeline({ order }: { order: OrderDetailFragment }) {
  return (
    <Card title="Verlauf">
      <Timeline active={order.events.length} bulletSize={12} lineWidth={2}>
        {order.events.map(({ id, type, state, detail, actor, createdAt }) => (
          <Timeline.Item
            key={id}
            title={type === 'STATE_CHANGED' ? orderStateLabel(state, order.type) : titles[type]}
          >
            {detail && (
              <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{detail}</Text>
            )}
            <Text size="xs" c="dimmed">
              <Timestamp at={createdAt} timeZone={order.branch.timeZone} />
              {actor && ` · ${actor}`}
            </Text>
          </Timeline.Item>
        ))}
      </Timeline>
    </Card>
  );
}
