import { IconChefHat } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';

const path = '/production';

export const feature: Feature = {
  roles: ['ROLE_MANAGER', 'ROLE_EMPLOYEE'],
  routes: [{ path, component: lazyComponent(() => import('./ProductionPage'), 'ProductionPage') }],
  navigation: [
    {
      section: 'main',
      order: 25,
      label: 'Produktionsliste',
      to: path,
      icon: IconChefHat,
      keywords: 'Vorbestellungen Backzettel Mengen',
    },
  ],
};
