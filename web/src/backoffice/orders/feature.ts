import { IconHistory } from '@tabler/icons-react';
import { orderStateLabel } from '../../shared/format/labels';
import { formatDateTime } from '../../shared/format/time';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { searchIn } from '../kit/resource/search';
import { ENTRY_PATH, HISTORY_PATH, orderName, orders } from './resource';
import { OrderListDocument } from './resource.generated';

const { path, plural, icon } = orders;

export const feature: Feature = {
  roles: orders.writers,
  routes: [
    { path: ENTRY_PATH, component: lazyComponent(() => import('./entry/EntryPage'), 'EntryPage') },
    {
      path: HISTORY_PATH,
      component: lazyComponent(() => import('./OrderHistory'), 'OrderHistory'),
    },
    { path: `${path}/:id`, component: lazyComponent(() => import('./OrderPage'), 'OrderPage') },
  ],
  navigation: [
    { section: 'main', order: 10, label: plural, to: path, icon },
    { section: 'main', order: 20, label: 'Bestellverlauf', to: HISTORY_PATH, icon: IconHistory },
  ],
  search: [
    searchIn(orders, OrderListDocument, (order) => ({
      label: orderName(order),
      description: [
        formatDateTime(order.createdAt, order.branch.timeZone),
        order.branch.name,
        orderStateLabel(order.state, order.type),
      ].join(' · '),
    })),
  ],
};
