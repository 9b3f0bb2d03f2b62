import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import { TextAreaField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import {
  OrderCancelDocument,
  OrderCompleteDocument,
  OrderConfirmDocument,
  OrderMarkReadyDocument,
  OrderRejectDocument,
  type OrderSummaryFragment as Order,
} from './orders.generated';

const STATE_FAILURE = 'Bestellstatus konnte nicht geändert werden.';

const steps = [
  { state: 'CONFIRMED', mutation: OrderConfirmDocument, label: 'Bestätigen' },
  {
    state: 'IN_DELIVERY',
    mutation: OrderMarkReadyDocument,
    label: 'Abholbereit',
    forDelivery: 'In Zustellung',
  },
  { state: 'COMPLETED', mutation: OrderCompleteDocument, label: 'Abschließen' },
] as const;

const endings = [
  { state: 'REJECTED', mutation: OrderRejectDocument, label: 'Ablehnen', failure: STATE_FAILURE },
  {
    state: 'CANCELED',
    mutation: OrderCancelDocument,
    label: 'Stornieren',
    failure: 'Bestellung konnte nicht storniert werden.',
  },
] as const;

/** The ways forward that the server offers; with `isBrief`, only the first. */
export function OrderSteps({ order, isBrief }: { order: Order; isBrief?: boolean }) {
  const client = useApolloClient();
  const [pending, setPending] = useState<string>();
  const offered = steps.filter(({ state }) => order.nextStates.includes(state));

  async function take({ state, mutation }: (typeof steps)[number]) {
    setPending(state);
    await attempt(STATE_FAILURE, async () =>
      unwrap((await client.mutate({ mutation, variables: { id: order.id } })).data?.result),
    );
    setPending(undefined);
  }

  return offered.slice(0, isBrief ? 1 : undefined).map((step, index) => (
    <Button
      key={step.state}
      size={isBrief ? 'xs' : 'sm'}
      variant={index === 0 && (!isBrief || step.state === 'CONFIRMED') ? 'filled' : 'default'}
      loading={pending === step.state}
      onClick={() => void take(step)}
    >
      {order.type === 'DELIVERY' && 'forDelivery' in step ? step.forDelivery : step.label}
    </Button>
  ));
}

export function OrderEndings({ order }: { order: Order }) {
  const [chosen, setChosen] = useState<(typeof endings)[number]>();
  return (
    <>
      {endings
        .filter(({ state }) => order.nextStates.includes(state))
        .map((ending) => (
          <Button key={ending.state} variant="default" c="red" onClick={() => setChosen(ending)}>
            {ending.label}
          </Button>
        ))}
      {chosen && (
        <EndingDialog id={order.id} ending={chosen} onClose={() => setChosen(undefined)} />
      )}
    </>
  );
}

interface EndingDialogProps {
  id: string;
  ending: (typeof endings)[number];
  onClose: () => void;
}

function EndingDialog({ id, ending: { label, mutation, failure }, onClose }: EndingDialogProps) {
  const client = useApolloClient();
  const form = useForm({ message: '' });
  const end = async () =>
    unwrap((await client.mutate({ mutation, variables: { id, ...form.value } })).data?.result);
  return (
    <FormDialog
      form={form}
      title={`Bestellung ${label.toLowerCase()}?`}
      submitLabel={label}
      isDestructive
      failure={failure}
      onSubmit={end}
      onClose={onClose}
    >
      <TextAreaField
        field={form.at('message')}
        label="Grund"
        description="Erscheint auf der Statusseite der Bestellung."
        data-autofocus
      />
    </FormDialog>
  );
}
