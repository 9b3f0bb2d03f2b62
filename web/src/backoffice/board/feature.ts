import { IconDeviceTablet } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { orders } from '../orders/resource';

const KEYS_PATH = '/order-views';
const roles = ['ROLE_MANAGER'] as const;

export const feature: Feature = {
  roles: orders.writers,
  routes: [
    { path: orders.path, component: lazyComponent(() => import('./BoardPage'), 'BoardPage') },
    { path: KEYS_PATH, roles, component: lazyComponent(() => import('./KeysPage'), 'KeysPage') },
  ],
  navigation: [
    {
      section: 'business',
      order: 22,
      label: 'Theke & Küche',
      to: KEYS_PATH,
      icon: IconDeviceTablet,
      keywords: 'Schlüssel Tablet Frontdesk Küchenansicht Thekenansicht',
      roles,
    },
  ],
  homeCards: [
    {
      order: 10,
      component: lazyComponent(() => import('./CurrentOrdersCard'), 'CurrentOrdersCard'),
    },
  ],
};
