import { useQuery } from '@apollo/client/react';
import { Anchor, Skeleton, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { orderTypeLabels } from '../../shared/format/labels';
import { sumText } from '../../shared/format/money';
import { amountText } from '../../shared/format/units';
import { Badge } from '../../shared/ui/Badge';
import { DataTable } from '../kit/list/DataTable';
import type { Column } from '../kit/list/types';
import { Card } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import { Empty } from '../kit/page/PageStates';
import { Timestamp } from '../kit/page/Timestamp';
import { failureOf } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { OrderSteps } from './OrderActions';
import { CurrentOrdersDocument, type CurrentOrderFragment as Order } from './orders.generated';
import { OrderStateBadge } from './OrderState';
import { orderName, orders } from './resource';
import { useOrderChanges } from './useOrderChanges';

const ON_START_PAGE = 5;

function useCurrentOrders() {
  const query = useQuery(CurrentOrdersDocument, { fetchPolicy: 'cache-and-network' });
  useErrorEntry(query, failureOf(orders, 'list'));
  return { ...useOrderChanges(query), rows: (query.data ?? query.previousData)?.currentOrders };
}

export function CurrentOrdersPage() {
  const { rows, isLive } = useCurrentOrders();
  const badge = (
    <Badge tone={isLive ? 'success' : 'warning'}>
      {isLive ? 'Live' : 'Verbindung wird aufgebaut …'}
    </Badge>
  );
  return (
    <Page title="Bestellungen" width="wide" badge={<span role="status">{badge}</span>}>
      <Card isFlush>
        <OrderTable rows={rows} isDetailed />
      </Card>
    </Page>
  );
}

export function CurrentOrdersCard() {
  const { rows } = useCurrentOrders();
  const toAll = (
    <Anchor component={Link} to={orders.path}>
      {rows && rows.length > ON_START_PAGE ? `Alle ${rows.length} anzeigen` : 'Zu den Bestellungen'}
    </Anchor>
  );
  return (
    <Card title="Offene Bestellungen" action={toAll} isFlush>
      <OrderTable rows={rows?.slice(0, ON_START_PAGE)} />
    </Card>
  );
}

function OrderTable({ rows, isDetailed }: { rows?: Order[]; isDetailed?: boolean }) {
  const hasBranches = useStaff().branches.length > 1;
  if (!rows) return <Skeleton h={160} role="status" aria-label="Wird geladen" />;
  if (rows.length === 0) {
    return (
      <Empty icon={orders.icon} title="Keine offenen Bestellungen">
        Neue Bestellungen erscheinen hier von selbst.
      </Empty>
    );
  }

  const columns: (Column<Order, never> | false | undefined)[] = [
    { header: 'Bestellung', cell: orderName },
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
    isDetailed && {
      header: 'Produkte',
      isLong: true,
      cell: ({ items }) => (
        <Text inherit lineClamp={2} maw={320}>
          {items.map((item) => `${amountText(item)}\u00a0${item.name}`).join(', ')}
        </Text>
      ),
    },
    {
      header: 'Summe',
      align: 'right',
      cell: ({ pricing, currency }) => sumText(pricing.totalGross, pricing, currency),
    },
    {
      header: 'Nächster Schritt',
      align: 'right',
      cell: (order) => <OrderSteps order={order} isBrief />,
    },
  ];
  return (
    <DataTable
      label="Offene Bestellungen"
      rows={rows}
      columns={columns.filter((column) => !!column)}
      rowName={orderName}
      rowLink={({ id }) => `${orders.path}/${id}`}
    />
  );
}
