import { IconHome } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { EVERYONE, type Feature } from '../app/feature';

export const feature: Feature = {
  roles: EVERYONE,
  routes: [{ path: '/', component: lazyComponent(() => import('./HomePage'), 'HomePage') }],
  navigation: [{ section: 'main', order: 0, label: 'Start', to: '/', icon: IconHome }],
};
