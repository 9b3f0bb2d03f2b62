import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useState } from 'react';
import {
  needsOffer,
  stepLabel,
  stepsOf,
  useStep,
  waitsForCustomer,
  type ActionOrder,
} from '../../staff/orders/actions';
import {
  isEnding,
  OrderDialog,
  questionLabels,
  questionsFor,
  type Question,
} from '../../staff/orders/OrderDialog';
import { refetchScreen } from '../kit/resource/resource';

/** The ways forward that the server offers, with those that ask for a time before them. */
export function OrderSteps({ order }: { order: ActionOrder }) {
  const client = useApolloClient();
  const { pending, take } = useStep(order.id, () => refetchScreen(client));
  const isOnHold = waitsForCustomer(order) || needsOffer(order);
  return (
    <>
      <Questions order={order} areEndings={false} />
      {stepsOf(order).map((step, index) => (
        <Button
          key={step.state}
          variant={index === 0 && !isOnHold ? 'filled' : 'default'}
          loading={pending === step}
          onClick={() => take(step)}
        >
          {stepLabel(step, order)}
        </Button>
      ))}
    </>
  );
}

export function OrderEndings({ order }: { order: ActionOrder }) {
  return <Questions order={order} areEndings />;
}

function Questions({ order, areEndings }: { order: ActionOrder; areEndings: boolean }) {
  const client = useApolloClient();
  const [asked, setAsked] = useState<Question>();
  return (
    <>
      {questionsFor(order)
        .filter((question) => isEnding(question) === areEndings)
        .map((question) => (
          <Button
            key={question}
            variant="default"
            c={areEndings ? 'red' : undefined}
            onClick={() => setAsked(question)}
          >
            {questionLabels[question]}
          </Button>
        ))}
      {asked && (
        <OrderDialog
          order={order}
          question={asked}
          onDone={() => refetchScreen(client)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
