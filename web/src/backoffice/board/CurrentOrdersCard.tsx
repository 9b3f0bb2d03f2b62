import { Anchor, Button, Skeleton } from '@mantine/core';
import { Link } from 'react-router-dom';
import { orderTypeLabels } from '../../shared/format/labels';
import { sumText } from '../../shared/format/money';
import type { BoardOrderFragment as Order } from '../../staff/board/desk.generated';
import { useDesk, type DeskFeed } from '../../staff/board/useDesk';
import {
  needsOffer,
  stepLabel,
  stepsOf,
  useStep,
  waitsForCustomer,
} from '../../staff/orders/actions';
import { DataTable } from '../kit/list/DataTable';
import type { Column } from '../kit/list/types';
import { Card } from '../kit/page/Card';
import { Empty, LoadFailure } from '../kit/page/PageStates';
import { Timestamp } from '../kit/page/Timestamp';
import { failureOf } from '../kit/resource/resource';
import { OrderStateBadge } from '../orders/OrderState';
import { orderName, orders } from '../orders/resource';
import { useStaff } from '../session/staff';

const SHOWN = 5;

const nameOf = ({ ticketNumber, customer }: Order) =>
  orderName({ ticketNumber, customer: customer ?? { name: '' } });

/** The start page's glance at the board. */
export function CurrentOrdersCard() {
  const feed = useDesk();
  const count = feed.desk?.orders.length ?? 0;
  const toAll = (
    <Anchor component={Link} to={orders.path}>
      {count > SHOWN ? `Alle ${count} anzeigen` : 'Zu den Bestellungen'}
    </Anchor>
  );
  return (
    <Card title="Offene Bestellungen" action={toAll} isFlush>
      <OrderTable {...feed} />
    </Card>
  );
}

function OrderTable({ desk, status, reload }: DeskFeed) {
  const hasBranches = useStaff().branches.length > 1;
  if (status === 'offline') {
    const query = { refetch: reload, loading: false };
    return <LoadFailure query={query} message={failureOf(orders, 'list')} />;
  }
  if (!desk) return <Skeleton h={160} role="status" aria-label="Wird geladen" />;
  if (desk.orders.length === 0) {
    return (
      <Empty icon={orders.icon} title="Keine offenen Bestellungen">
        Neue Bestellungen erscheinen hier von selbst.
      </Empty>
    );
  }

  const columns: (Column<Order, never> | false)[] = [
    { header: 'Bestellung', cell: nameOf },
    { header: 'Status', cell: (order) => <OrderStateBadge order={order} /> },
    hasBranches && { header: 'Filiale', isMinor: true, cell: (order) => order.branch.name },
    {
      header: 'Art',
      cell: ({ type, tableIdentifier }) =>
        tableIdentifier ? `Tisch\u00a0${tableIdentifier}` : orderTypeLabels[type],
    },
    {
      header: 'Termin',
      cell: ({ appointment, branch }) =>
        appointment ? <Timestamp at={appointment} timeZone={branch.timeZone} /> : 'Sofort',
    },
    {
      header: 'Summe',
      align: 'right',
      cell: ({ pricing, currency }) => pricing && sumText(pricing.payable, pricing, currency),
    },
    {
      header: 'Nächster Schritt',
      align: 'right',
      cell: (order) => <NextStep order={order} onDone={reload} />,
    },
  ];
  return (
    <DataTable
      label="Offene Bestellungen"
      rows={desk.orders.slice(0, SHOWN)}
      columns={columns.filter((column) => !!column)}
      rowName={nameOf}
      rowLink={({ id }) => `${orders.path}/${id}`}
    />
  );
}

function NextStep({ order, onDone }: { order: Order; onDone: () => unknown }) {
  const { pending, take } = useStep(order.id, onDone);
  const [step] = stepsOf(order);
  if (!step || waitsForCustomer(order) || needsOffer(order)) return null;
  return (
    <Button
      size="xs"
      variant={step.state === 'CONFIRMED' ? 'filled' : 'default'}
      loading={Boolean(pending)}
      onClick={() => take(step)}
    >
      {stepLabel(step, order)}
    </Button>
  );
}
