import { IconApi, IconKey } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { ADMINS, type Feature } from '../app/feature';

export const feature: Feature = {
  roles: ['ROLE_MANAGER'],
  routes: [
    { path: '/tokens', component: lazyComponent(() => import('./TokensPage'), 'TokensPage') },
  ],
  navigation: [
    {
      section: 'system',
      order: 40,
      label: 'API-Tokens',
      to: '/tokens',
      icon: IconKey,
      keywords: 'Partner Schnittstelle GraphQL REST Zugang',
    },
  ],
  settingsPages: [
    {
      order: 110,
      path: '/settings/api',
      label: 'API',
      description: 'Erlaubte Websites und Ziele von Webhooks',
      icon: IconApi,
      roles: ADMINS,
      component: lazyComponent(() => import('./ApiSettings'), 'ApiSettings'),
    },
  ],
};
