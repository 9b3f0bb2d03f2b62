import { Button } from '@mantine/core';
import { IconDownload, IconPhonePlus } from '@tabler/icons-react';
import { Link, useSearchParams } from 'react-router-dom';
import type { OrderFilter, OrderState } from '../../shared/api/schema.generated';
import { orderTypeLabels, paymentMethodLabels, stateLabels } from '../../shared/format/labels';
import { sumText } from '../../shared/format/money';
import { BoardAlarm } from '../board/BoardAlarm';
import { dayFilter, enumFilter, useBranchFilter } from '../kit/list/filters';
import { ResourceList } from '../kit/list/ResourceList';
import type { ListFilter } from '../kit/list/types';
import { Page } from '../kit/page/Page';
import { Timestamp } from '../kit/page/Timestamp';
import { OrderStateBadge } from './OrderState';
import { ENTRY_PATH, orderName, orders } from './resource';
import { OrderListDocument } from './resource.generated';

const filters: ListFilter<OrderFilter>[] = [
  enumFilter('state', 'Status', stateLabels, (state: OrderState) => ({ state })),
  enumFilter('type', 'Art', orderTypeLabels, (type) => ({ type })),
  enumFilter('paymentMethod', 'Zahlungsart', paymentMethodLabels, (paymentMethod) => ({
    paymentMethod,
  })),
  dayFilter('from', 'Von', (fulfilmentDayFrom) => ({ fulfilmentDayFrom })),
  dayFilter('to', 'Bis', (fulfilmentDayTo) => ({ fulfilmentDayTo })),
];

function Actions() {
  // The list keeps its search and filters in the address, under the names that the export takes.
  const [filter] = useSearchParams();
  return (
    <>
      <Button
        component="a"
        href={`/api/orders/export?${filter.toString()}`}
        download
        variant="default"
        leftSection={<IconDownload size={16} />}
      >
        Als CSV exportieren
      </Button>
      <Button component={Link} to={ENTRY_PATH} leftSection={<IconPhonePlus size={16} />}>
        Telefonbestellung
      </Button>
    </>
  );
}

export function OrderHistory() {
  return (
    <Page title="Bestellverlauf" width="wide" actions={<Actions />}>
      <BoardAlarm />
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
