import { IconBasketOff } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { orders } from '../orders/resource';

const PATH = '/sold-out';

export const feature: Feature = {
  roles: orders.writers,
  routes: [{ path: PATH, component: lazyComponent(() => import('./SoldOutPage'), 'SoldOutPage') }],
  navigation: [
    {
      section: 'main',
      order: 22,
      label: 'Ausverkauft',
      to: PATH,
      icon: IconBasketOff,
      keywords: 'Aus Vergriffen Verfügbarkeit Sperren Bestand',
    },
  ],
};
