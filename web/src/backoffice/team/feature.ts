import { IconQrcode } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { PLANNERS } from './roles';

export const feature: Feature = {
  roles: PLANNERS,
  routes: [{ path: '/team', component: lazyComponent(() => import('./TeamPage'), 'TeamPage') }],
  navigation: [
    {
      section: 'staff',
      order: 60,
      label: 'Stempeluhren',
      to: '/team',
      icon: IconQrcode,
      keywords: 'Team Mitarbeiter Zeiterfassung Link QR-Code',
    },
  ],
};
