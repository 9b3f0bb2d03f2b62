import { IconUserCheck } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { WORKERS } from '../team/roles';

const path = '/my-time';

export const feature: Feature = {
  roles: WORKERS,
  routes: [{ path, component: lazyComponent(() => import('./OwnWorkPage'), 'OwnWorkPage') }],
  navigation: [
    {
      section: 'staff',
      order: 70,
      label: 'Meine Zeiten',
      to: path,
      icon: IconUserCheck,
      keywords: 'Stunden Schichten Stempeluhr',
    },
  ],
};
