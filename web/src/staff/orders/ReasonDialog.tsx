import { useApolloClient } from '@apollo/client/react';
import { Button, Group, Textarea } from '@mantine/core';
import { useState } from 'react';
import { mutate } from '../../shared/api/mutate';
import { ActionDialog, type OrderDialogProps } from './ActionDialog';
import { STATE_FAILURE } from './actions';
import { CancelOrderDocument, RejectOrderDocument } from './actions.generated';

const endings = {
  reject: { mutation: RejectOrderDocument, label: 'Ablehnen', failure: STATE_FAILURE },
  cancel: {
    mutation: CancelOrderDocument,
    label: 'Stornieren',
    failure: 'Bestellung konnte nicht storniert werden.',
  },
};

const commonReasons = {
  Ausverkauft: 'Leider ist ein Produkt Ihrer Bestellung ausverkauft.',
  Ausgelastet: 'Leider sind wir gerade ausgelastet.',
  Kundenwunsch: 'Auf Ihren Wunsch hin.',
};

export function ReasonDialog(props: OrderDialogProps & { ending: keyof typeof endings }) {
  const { order, ending, ...dialog } = props;
  const { mutation, label, failure } = endings[ending];
  const client = useApolloClient();
  const [message, setMessage] = useState('');
  const end = () => mutate(client, mutation, { id: order.id, message });

  return (
    <ActionDialog
      {...dialog}
      title={`Nr. ${order.ticketNumber} ${label.toLowerCase()}?`}
      submitLabel={label}
      isDestructive
      failure={failure}
      onSubmit={end}
    >
      <Group gap="xs">
        {Object.entries(commonReasons).map(([name, reason]) => (
          <Button
            key={name}
            size="md"
            px="sm"
            variant={message === reason ? 'filled' : 'default'}
            aria-pressed={message === reason}
            onClick={() => setMessage(reason)}
          >
            {name}
          </Button>
        ))}
      </Group>
      <Textarea
        label="Grund"
        description="Steht auf der Statusseite. Eine Onlinezahlung wird erstattet."
        size="md"
        autosize
        minRows={2}
        value={message}
        onChange={({ target }) => setMessage(target.value)}
      />
    </ActionDialog>
  );
}
