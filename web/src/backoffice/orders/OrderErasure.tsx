import { useApolloClient } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import { useNavigate } from 'react-router-dom';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import { ask, notify } from '../kit/page/feedback';
import { failureOf } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { OrderAnonymizeDocument, OrderDeleteDocument } from './editing.generated';
import type { OrderDetailFragment as Order } from './orders.generated';
import { HISTORY_PATH, orders } from './resource';

const FOR_GOOD = 'Das lässt sich nicht rückgängig machen.';

/** Lets a manager delete an order, or take the personal data out of one that has ended. */
export function OrderErasure({ order }: { order: Order }) {
  const client = useApolloClient();
  const navigate = useNavigate();
  const variables = { id: order.id };
  const canAnonymize = order.closedAt && !order.anonymizedAt;
  if (!useStaff().can(['ROLE_MANAGER']) || !(canAnonymize || order.isDeletable)) return null;

  async function anonymize() {
    const isAgreed = await ask({
      title: 'Bestellung anonymisieren?',
      text: `Name, Kontaktdaten, alle frei eingegebenen Texte und Dateien werden entfernt. Produkte und Summen bleiben. ${FOR_GOOD}`,
      confirm: 'Anonymisieren',
      isDestructive: true,
    });
    if (!isAgreed) return;
    await attempt(failureOf(orders, 'update'), async () => {
      await mutate(client, OrderAnonymizeDocument, variables);
      notify('Bestellung anonymisiert');
    });
  }

  async function remove() {
    const isAgreed = await ask({
      title: 'Bestellung löschen?',
      text: `Sie verschwindet samt Verlauf und Statusseite, und niemand wird benachrichtigt. ${FOR_GOOD}`,
      confirm: 'Löschen',
      isDestructive: true,
    });
    if (!isAgreed) return;
    await attempt(failureOf(orders, 'delete'), async () => {
      await mutate(client, OrderDeleteDocument, variables);
      notify('Bestellung gelöscht');
      await navigate(HISTORY_PATH, { replace: true });
    });
  }

  return (
    <Group gap="xs" justify="end">
      {canAnonymize && (
        <Button variant="default" c="red" onClick={() => void anonymize()}>
          Anonymisieren
        </Button>
      )}
      {order.isDeletable && (
        <Button variant="default" c="red" onClick={() => void remove()}>
          Löschen
        </Button>
      )}
    </Group>
  );
}
