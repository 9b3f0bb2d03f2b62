import { useQuery } from '@apollo/client/react';
import { Button, Group, Skeleton, Text } from '@mantine/core';
import { useState } from 'react';
import type { WebhookDeliveryState } from '../../shared/api/schema.generated';
import { SelectField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { LoadFailure } from '../kit/page/PageStates';
import { Rows } from '../kit/page/Rows';
import { DeliveryRow, states } from './DeliveryRow';
import { WebhookDeliveriesDocument, type WebhookFormFragment } from './webhooks.generated';

const POLL_MS = 3000;
const PAGE_SIZE = 15;

const stateOptions = [
  { value: null, label: 'Alle' },
  ...(Object.keys(states) as WebhookDeliveryState[]).map((value) => ({
    value,
    label: states[value].label,
  })),
];

export function DeliveriesCard({ webhook }: { webhook: WebhookFormFragment }) {
  const [{ state, skip }, setView] = useState({
    state: null as WebhookDeliveryState | null,
    skip: 0,
  });
  const query = useQuery(WebhookDeliveriesDocument, {
    variables: { id: webhook.id, first: PAGE_SIZE, skip, state },
    fetchPolicy: 'cache-and-network',
    pollInterval: POLL_MS,
  });
  const page = (query.data ?? query.previousData)?.webhookDeliveries;

  function body() {
    if (query.error) {
      return <LoadFailure query={query} message="Zustellungen konnten nicht geladen werden." />;
    }
    if (!page) return <Skeleton h={80} />;
    if (page.totalCount === 0) {
      return (
        <Text>{state ? 'Keine Zustellung ist in diesem Zustand.' : 'Noch nichts gesendet.'}</Text>
      );
    }
    const turn = (label: string, to: number) => (
      <Button
        variant="default"
        disabled={to < 0 || to >= page.totalCount}
        onClick={() => setView({ state, skip: to })}
      >
        {label}
      </Button>
    );
    return (
      <>
        <Rows>
          {page.edges.map(({ node }) => (
            <DeliveryRow key={node.id} delivery={node} canReplay={webhook.isEnabled} />
          ))}
        </Rows>
        {(skip > 0 || page.totalCount > PAGE_SIZE) && (
          <Group justify="center">
            {turn('Neuere', skip - PAGE_SIZE)}
            {turn('Ältere', skip + PAGE_SIZE)}
          </Group>
        )}
      </>
    );
  }

  const filter = (
    <SelectField<WebhookDeliveryState | null>
      aria-label="Zustand der Zustellungen"
      size="xs"
      options={stateOptions}
      field={{ value: state, set: (next) => setView({ state: next, skip: 0 }) }}
    />
  );
  return (
    <Card
      title="Zustellungen"
      description="Die letzten 30 Tage. Was nicht ankommt, wird drei Tage lang erneut versucht."
      action={filter}
    >
      {body()}
    </Card>
  );
}
