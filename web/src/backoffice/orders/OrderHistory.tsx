import type { OrderFilter, OrderState } from '../../shared/api/schema.generated';
import { orderTypeLabels, stateLabels } from '../../shared/format/labels';
import { sumText } from '../../shared/format/money';
import { dayFilter, enumFilter, useBranchFilter } from '../kit/list/filters';
import { ResourceList } from '../kit/list/ResourceList';
import type { ListFilter } from '../kit/list/types';
import { Page } from '../kit/page/Page';
import { Timestamp } from '../kit/page/Timestamp';
import { OrderListDocument } from './orders.generated';
import { OrderStateBadge } from './OrderState';
import { orderName, orders } from './resource';

const filters: ListFilter<OrderFilter>[] = [
  enumFilter('state', 'Status', stateLabels, (state: OrderState) => ({ state })),
  enumFilter('type', 'Art', orderTypeLabels, (type) => ({ type })),
  dayFilter('from', 'Von', (fulfilmentDayFrom) => ({ fulfilmentDayFrom })),
  dayFilter('to', 'Bis', (fulfilmentDayTo) => ({ fulfilmentDayTo })),
];

export function OrderHistory() {
  return (
    <Page title="Bestellverlauf" width="wide">
      <ResourceList
        resource={orders}
        query={OrderListDocument}
        rowName={orderName}
        defaultSort={{ field: 'CREATED_AT', direction: 'DESC' }}
        filters={[...useBranchFilter(), ...filters]}
        columns={[
          { header: 'Bestellung', cell: orderName },
          { header: 'Status', cell: (order) => <OrderStateBadge order={order} /> },
          {
            header: 'Bestellt',
            sort: 'CREATED_AT',
            cell: (order) => <Timestamp at={order.createdAt} timeZone={order.branch.timeZone} />,
          },
          { header: 'Filiale', isMinor: true, cell: (order) => order.branch.name },
          { header: 'Art', isMinor: true, cell: (order) => orderTypeLabels[order.type] },
          {
            header: 'Summe',
            sort: 'TOTAL_GROSS',
            align: 'right',
            cell: ({ pricing, currency }) => sumText(pricing.totalGross, pricing, currency),
          },
        ]}
        empty={{
          title: 'Noch keine Bestellungen',
          text: 'Hier finden Sie später jede Bestellung wieder, auch abgeschlossene und stornierte.',
        }}
      />
    </Page>
  );
}
