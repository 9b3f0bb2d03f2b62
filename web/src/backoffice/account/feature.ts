import { IconUserCircle } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { EVERYONE, type Feature } from '../app/feature';

export const feature: Feature = {
  roles: EVERYONE,
  routes: [
    { path: '/account', component: lazyComponent(() => import('./AccountPage'), 'AccountPage') },
  ],
  accountMenu: [{ label: 'Mein Konto', to: '/account', icon: IconUserCircle }],
};
