import { useApolloClient } from '@apollo/client/react';
import { Button, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { sumText } from '../../shared/format/money';
import { formatDateTime } from '../../shared/format/time';
import { TextAreaField } from '../kit/fields/TextField';
import { useForm } from '../kit/form/useForm';
import { Card } from '../kit/page/Card';
import { OrderOfferConfirmDocument, OrderOfferSendDocument } from './editing.generated';
import { OrderFormDialog } from './OrderFormDialog';
import type { OrderDetailFragment as Order } from './orders.generated';

const totalOf = ({ pricing, currency }: Order) => sumText(pricing.payable, pricing, currency);

const lastOffer = (order: Order) => order.events.findLast(({ type }) => type === 'OFFER_SENT');

function standing(order: Order): string {
  if (order.offerSentAt) {
    const sent = formatDateTime(order.offerSentAt, order.branch.timeZone);
    return `Das Angebot über ${totalOf(order)} wartet seit ${sent} Uhr auf Antwort. Wenn Sie Produkte oder Termin ändern, wird es zurückgezogen.`;
  }
  if (order.pricing.isProvisional) return 'Tragen Sie zuerst bei jeder Position einen Preis ein.';
  return lastOffer(order)
    ? 'Das Angebot wurde durch eine Änderung zurückgezogen. Senden Sie es erneut, sobald alles passt.'
    : 'Prüfen Sie Produkte, Preise und Termin, und senden Sie dann Ihr Angebot.';
}

/** Where an open quotation stands, and the ways to an agreement. */
export function OfferCard({ order }: { order: Order }) {
  const [dialog, setDialog] = useState<'send' | 'confirm'>();
  if (!order.isQuotation || order.state !== 'AWAITING_CONFIRMATION') return null;
  const disabled = order.pricing.isProvisional;
  const close = () => setDialog(undefined);
  return (
    <Card title="Angebot" description={standing(order)}>
      <Group gap="xs">
        {!order.offerSentAt && (
          <Button disabled={disabled} onClick={() => setDialog('send')}>
            Angebot senden
          </Button>
        )}
        <Button variant="default" disabled={disabled} onClick={() => setDialog('confirm')}>
          Zusage eintragen
        </Button>
      </Group>
      {dialog === 'send' && <SendDialog order={order} onClose={close} />}
      {dialog === 'confirm' && <ConfirmDialog order={order} onClose={close} />}
    </Card>
  );
}

function SendDialog({ order, onClose }: { order: Order; onClose: () => void }) {
  const client = useApolloClient();
  const form = useForm({ message: lastOffer(order)?.detail ?? '' });
  return (
    <OrderFormDialog
      {...{ order, form, onClose }}
      title={`Angebot über ${totalOf(order)} senden?`}
      submitLabel="Senden"
      success="Angebot gesendet"
      send={(from) =>
        client.mutate({ mutation: OrderOfferSendDocument, variables: { ...from, ...form.value } })
      }
    >
      {!order.customer.email && (
        <Text>
          Es ist keine E-Mail-Adresse hinterlegt. Das Angebot steht auf der Statusseite der Anfrage.
        </Text>
      )}
      <TextAreaField
        field={form.at('message')}
        label="Nachricht"
        description="Optional. Erscheint zusammen mit dem Angebot."
        data-autofocus
      />
    </OrderFormDialog>
  );
}

function ConfirmDialog({ order, onClose }: { order: Order; onClose: () => void }) {
  const client = useApolloClient();
  const form = useForm({});
  return (
    <OrderFormDialog
      {...{ order, form, onClose }}
      title="Zusage eintragen?"
      submitLabel="Bestellung bestätigen"
      success="Bestellung bestätigt"
      send={(variables) => client.mutate({ mutation: OrderOfferConfirmDocument, variables })}
    >
      <Text>
        Nur wenn Ihnen der Preis von <b>{totalOf(order)}</b> zugesagt wurde, etwa am Telefon. Die
        Anfrage wird damit zur bestätigten Bestellung.
      </Text>
    </OrderFormDialog>
  );
}
