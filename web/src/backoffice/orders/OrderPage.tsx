import { useQuery } from '@apollo/client/react';
import { Anchor } from '@mantine/core';
import { useParams } from 'react-router-dom';
import { orderTypeLabels, paymentMethodLabels } from '../../shared/format/labels';
import { formatAppointment, formatDateTime } from '../../shared/format/time';
import { compare } from '../../shared/quantity/decimal';
import { Notice } from '../../shared/ui/Notice';
import { PrintMenu } from '../../staff/print/PrintMenu';
import { BoardAlarm } from '../board/BoardAlarm';
import { Card } from '../kit/page/Card';
import { Facts } from '../kit/page/Facts';
import { Columns, Page } from '../kit/page/Page';
import { LoadFailure, NotFound, PageSkeleton } from '../kit/page/PageStates';
import { failureOf } from '../kit/resource/resource';
import { OrderMessagesCard } from '../messages/OrderMessagesCard';
import { PaymentsCard } from '../payments/PaymentsCard';
import { CustomerCard } from './CustomerCard';
import { OfferCard } from './OfferCard';
import { OrderEndings, OrderSteps } from './OrderActions';
import { DetailsDialog, EditAction } from './OrderEdits';
import { OrderErasure } from './OrderErasure';
import { OrderLines } from './OrderLines';
import { OrderRecordDocument, type OrderDetailFragment as Order } from './orders.generated';
import { OrderStateBadge } from './OrderState';
import { OrderTimeline } from './OrderTimeline';
import { RatingCard } from './RatingCard';
import { orders } from './resource';
import { useOrderChanges } from './useOrderChanges';

export function OrderPage() {
  const { id = '' } = useParams();
  return /^\d+$/.test(id) ? <LiveOrder key={id} id={id} /> : <NotFound />;
}

function LiveOrder({ id }: { id: string }) {
  const query = useQuery(OrderRecordDocument, {
    variables: { id },
    fetchPolicy: 'cache-and-network',
  });
  useOrderChanges(query, id);
  const answer = query.data ?? query.previousData;
  if (!answer && query.error)
    return <LoadFailure query={query} message={failureOf(orders, 'load')} />;
  if (!answer) return <PageSkeleton />;
  const { order } = answer;
  if (!order) return <NotFound />;

  return (
    <Page
      title={`${order.isQuotation && !order.isConfirmed ? 'Anfrage' : 'Bestellung'} Nr. ${order.ticketNumber}`}
      subtitle={`${formatDateTime(order.createdAt, order.branch.timeZone)} Uhr · ${order.branch.name}`}
      badge={<OrderStateBadge order={order} />}
      back={{ to: orders.path, label: orders.plural }}
      actions={
        <>
          <PrintMenu orderId={order.id} />
          <OrderEndings order={order} />
          <OrderSteps order={order} />
        </>
      }
    >
      <BoardAlarm shownOrderId={order.id} />
      {order.rejectionMessage && (
        <Notice tone="warning" title="Grund">
          {order.rejectionMessage}
        </Notice>
      )}
      {order.comment && (
        <Notice title="Kommentar" style={{ whiteSpace: 'pre-line' }}>
          {order.comment}
        </Notice>
      )}
      <Columns
        aside={
          <>
            <OrderFacts order={order} />
            <CustomerCard order={order} />
            <RatingCard questionnaire={order.questionnaire} />
            <OrderMessagesCard order={order} />
          </>
        }
      >
        <OfferCard order={order} />
        <OrderLines order={order} />
        <PaymentsCard orderId={order.id} revision={order.revision} />
        <OrderTimeline order={order} />
      </Columns>
      <OrderErasure order={order} />
    </Page>
  );
}

function paymentState({ isPaid, isRefunded, dueOnHandover }: Order): string {
  if (isPaid && compare(dueOnHandover, '0') > 0) return 'Restbetrag offen';
  if (isRefunded) return 'mit Erstattung';
  return isPaid ? 'bezahlt' : 'offen';
}

function OrderFacts({ order }: { order: Order }) {
  const when = (instant: string | null) =>
    instant && formatAppointment(instant, order.branch.timeZone);
  return (
    <Card
      title={orderTypeLabels[order.type]}
      action={
        <EditAction order={order} label="Termin und Kommentar bearbeiten" dialog={DetailsDialog} />
      }
    >
      <Facts
        facts={{
          Termin: when(order.appointment) ?? 'So bald wie möglich',
          Terminvorschlag: when(order.counterAppointment),
          Tisch: order.tableIdentifier,
          Liefergebiet: order.deliveryArea?.area,
          Zahlung: `${paymentMethodLabels[order.paymentMethod]}, ${paymentState(order)}`,
          'Spende an': order.donateeName,
          Bestellnummer: order.uid,
        }}
      />
      <Anchor href={order.statusPath} target="_blank" rel="noreferrer">
        Statusseite öffnen
      </Anchor>
    </Card>
  );
}
