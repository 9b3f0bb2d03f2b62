import { IconBeach } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { WORKERS } from '../team/roles';
import { WaitingCount } from './WaitingCount';

export const feature: Feature = {
  roles: WORKERS,
  routes: [{ path: '/leave', component: lazyComponent(() => import('./LeavePage'), 'LeavePage') }],
  navigation: [
    {
      section: 'staff',
      order: 30,
      label: 'Urlaub',
      to: '/leave',
      icon: IconBeach,
      keywords: 'Abwesenheit Urlaubskonten Krankenstand Zeitausgleich Antrag',
      badge: WaitingCount,
    },
  ],
};
