import { useApolloClient } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { mutate } from '../../shared/api/mutate';
import { ActionDialog, type OrderDialogProps } from './ActionDialog';
import { STATE_FAILURE } from './actions';
import { ProposeOrderTimeDocument } from './actions.generated';

export function WithdrawDialog({ order, ...dialog }: OrderDialogProps) {
  const client = useApolloClient();
  async function withdraw() {
    await mutate(client, ProposeOrderTimeDocument, { id: order.id, appointment: null });
  }
  return (
    <ActionDialog
      {...dialog}
      title={`Nr. ${order.ticketNumber}: Vorschlag zurückziehen?`}
      submitLabel="Zurückziehen"
      failure={STATE_FAILURE}
      onSubmit={withdraw}
    >
      <Text size="md">Die Bestellung wartet dann wieder auf Ihre Bestätigung.</Text>
    </ActionDialog>
  );
}
