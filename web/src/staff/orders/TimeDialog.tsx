import { useApolloClient } from '@apollo/client/react';
import { Button, Input, SimpleGrid, Text } from '@mantine/core';
import { useState } from 'react';
import { mutate } from '../../shared/api/mutate';
import { formatAppointment } from '../../shared/format/time';
import { ActionDialog, type OrderDialogProps } from './ActionDialog';
import { STATE_FAILURE } from './actions';
import { ConfirmOrderDocument, ProposeOrderTimeDocument } from './actions.generated';
import { LocalTimeField, requireInstant, toLocalTime, type LocalTime } from './LocalTimeField';
import { MINUTE_MS, serverNow } from './serverTime';

const DELAYS = [10, 15, 20, 30, 45, 60];
const GRID_MS = 5 * MINUTE_MS;

const purposes = {
  promise: {
    mutation: ConfirmOrderDocument,
    title: 'Zeit zusagen',
    submitLabel: 'Bestätigen',
    effect: 'Die Bestellung wird für diese Zeit bestätigt.',
  },
  propose: {
    mutation: ProposeOrderTimeDocument,
    title: 'Anderen Termin vorschlagen',
    submitLabel: 'Vorschlagen',
    effect: 'Wird der Vorschlag angenommen, ist die Bestellung bestätigt, sonst storniert.',
  },
};

interface Choice extends LocalTime {
  /** The button that chose it. */
  delay?: number;
}

/** Picks a time in the branch's zone: with one tap so many minutes on, or any day and time. */
export function TimeDialog(props: OrderDialogProps & { purpose: keyof typeof purposes }) {
  const { order, purpose, ...dialog } = props;
  const { mutation, title, submitLabel, effect } = purposes[purpose];
  const { timeZone } = order.branch;
  const client = useApolloClient();

  const { busyMinutes } = order;
  const delays = DELAYS.map((delay) => delay + busyMinutes);
  const wished = order.appointment ? Date.parse(order.appointment) : 0;
  const countsFromWish = wished > serverNow();
  function delayedBy(delay: number): Choice {
    const exact = Math.max(wished, serverNow()) + delay * MINUTE_MS;
    const instant = new Date(Math.ceil(exact / GRID_MS) * GRID_MS);
    return { ...toLocalTime(instant, timeZone), delay };
  }
  const [chosen, setChosen] = useState(() =>
    delayedBy(countsFromWish && purpose === 'promise' ? 0 : 20 + busyMinutes),
  );

  async function send() {
    const appointment = requireInstant(chosen, timeZone);
    await mutate(client, mutation, { id: order.id, appointment });
  }

  return (
    <ActionDialog
      {...dialog}
      title={`Nr. ${order.ticketNumber}: ${title}`}
      submitLabel={submitLabel}
      failure={STATE_FAILURE}
      onSubmit={send}
    >
      <Text size="md">
        Gewünscht:{' '}
        <strong>
          {order.appointment
            ? formatAppointment(order.appointment, timeZone)
            : 'so bald wie möglich'}
        </strong>
      </Text>
      <Input.Wrapper
        label={countsFromWish ? 'Später um' : 'Ab jetzt in'}
        description={busyMinutes > 0 && `Mit ${busyMinutes} Min. mehr wegen des Andrangs.`}
        labelElement="div"
        size="md"
      >
        <SimpleGrid cols={3} spacing="xs">
          {delays.map((delay) => (
            <Button
              key={delay}
              size="lg"
              px={0}
              variant={delay === chosen.delay ? 'filled' : 'default'}
              aria-pressed={delay === chosen.delay}
              onClick={() => setChosen(delayedBy(delay))}
            >
              {delay} Min.
            </Button>
          ))}
        </SimpleGrid>
      </Input.Wrapper>
      <LocalTimeField dayLabel="Datum" timeZone={timeZone} value={chosen} onChange={setChosen} />
      <Text c="dimmed">{effect}</Text>
    </ActionDialog>
  );
}
