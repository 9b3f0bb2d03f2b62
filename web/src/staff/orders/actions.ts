import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import type { OrderState, OrderType } from '../../shared/api/schema.generated';
import {
  CompleteOrderDocument,
  ConfirmOrderDocument,
  MarkOrderReadyDocument,
} from './actions.generated';

export const STATE_FAILURE = 'Bestellstatus konnte nicht geändert werden.';

/** What the actions need to know. Both `Order` and `DeskOrder` have it. */
export interface ActionOrder {
  id: string;
  ticketNumber: number;
  state: OrderState;
  type: OrderType;
  nextStates: readonly OrderState[];
  appointment: string | null;
  counterAppointment: string | null;
  busyMinutes: number;
  isQuotation: boolean;
  offerSentAt: string | null;
  branch: { timeZone: string };
}

const steps = [
  { state: 'CONFIRMED', mutation: ConfirmOrderDocument, label: 'Bestätigen' },
  { state: 'IN_DELIVERY', mutation: MarkOrderReadyDocument, label: 'Abholbereit' },
  { state: 'COMPLETED', mutation: CompleteOrderDocument, label: 'Abschließen' },
] as const;

export type Step = (typeof steps)[number];

const readyLabels: Partial<Record<OrderType, string>> = {
  DELIVERY: 'In Zustellung',
  DINE_IN: 'Servierbereit',
};

/** The ways forward that the server offers, the nearest first. */
export function stepsOf(order: ActionOrder): Step[] {
  return steps.filter(({ state }) => order.nextStates.includes(state));
}

export function stepLabel(step: Step, order: ActionOrder): string {
  return (step.state === 'IN_DELIVERY' && readyLabels[order.type]) || step.label;
}

/** Whether the customer has yet to answer a proposed time or an offer. */
export function waitsForCustomer(order: ActionOrder): boolean {
  return (
    order.state === 'AWAITING_CONFIRMATION' &&
    Boolean(order.counterAppointment || order.offerSentAt)
  );
}

export function needsOffer(order: ActionOrder): boolean {
  return order.state === 'AWAITING_CONFIRMATION' && order.isQuotation && !order.offerSentAt;
}

/** Takes a step with one tap. `pending` is the step on its way. */
export function useStep(orderId: string, onDone: () => unknown) {
  const client = useApolloClient();
  const [pending, setPending] = useState<Step>();

  async function take(step: Step) {
    setPending(step);
    await attempt(STATE_FAILURE, async () => {
      await mutate(client, step.mutation, { id: orderId });
      await onDone();
    });
    setPending(undefined);
  }

  return { pending, take: (step: Step) => void take(step) };
}
