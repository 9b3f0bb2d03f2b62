import { IconClock } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { PLANNERS } from '../team/roles';

const path = '/time-sheets';

export const feature: Feature = {
  roles: PLANNERS,
  routes: [
    { path, component: lazyComponent(() => import('./TimeSheetPage'), 'TimeSheetPage') },
    {
      path: `${path}/:userId`,
      component: lazyComponent(() => import('./TimecardPage'), 'TimecardPage'),
    },
  ],
  navigation: [
    {
      section: 'staff',
      order: 20,
      label: 'Arbeitszeiten',
      to: path,
      icon: IconClock,
      keywords: 'Zeiterfassung Stundenzettel Lohnverrechnung Export Aktivitäten Anwesenheit',
    },
  ],
};
