import { IconHourglass, IconShieldLock } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { ADMINS, type Feature } from '../app/feature';
import { RETENTION_PATH } from './paths';

export const feature: Feature = {
  roles: ADMINS,
  routes: [
    { path: '/privacy', component: lazyComponent(() => import('./PrivacyPage'), 'PrivacyPage') },
  ],
  navigation: [
    {
      section: 'system',
      order: 70,
      label: 'Datenschutz',
      to: '/privacy',
      icon: IconShieldLock,
      keywords: 'DSGVO Auskunft Löschung anonymisieren Person',
    },
  ],
  settingsPages: [
    {
      order: 35,
      path: RETENTION_PATH,
      label: 'Aufbewahrung',
      description: 'Nach welcher Frist Kundendaten und Protokolle gelöscht werden',
      icon: IconHourglass,
      component: lazyComponent(() => import('./RetentionSettings'), 'RetentionSettings'),
    },
  ],
};
