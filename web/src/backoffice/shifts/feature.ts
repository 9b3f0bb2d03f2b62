import { IconCalendarWeek } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { PLANNERS } from '../team/roles';

export const feature: Feature = {
  roles: PLANNERS,
  routes: [{ path: '/shifts', component: lazyComponent(() => import('./PlanPage'), 'PlanPage') }],
  navigation: [
    {
      section: 'staff',
      order: 10,
      label: 'Dienstplan',
      to: '/shifts',
      icon: IconCalendarWeek,
      keywords: 'Schichten Schichtplan Arbeitsplanung Woche',
    },
  ],
};
