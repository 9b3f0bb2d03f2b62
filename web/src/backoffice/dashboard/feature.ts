import { IconChartBar } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';

export const DASHBOARD_PATH = '/dashboard';

export const feature: Feature = {
  roles: ['ROLE_MANAGER'],
  routes: [
    {
      path: DASHBOARD_PATH,
      component: lazyComponent(() => import('./DashboardPage'), 'DashboardPage'),
    },
  ],
  navigation: [
    {
      section: 'main',
      order: 60,
      label: 'Statistiken',
      to: DASHBOARD_PATH,
      icon: IconChartBar,
      keywords: 'Dashboard Umsatz Besucher Bewertungen Auswertung',
    },
  ],
  homeCards: [{ order: 20, component: lazyComponent(() => import('./WeekCard'), 'WeekCard') }],
};
