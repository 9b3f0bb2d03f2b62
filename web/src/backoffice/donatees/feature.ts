import { lazyComponent } from '../../shared/ui/lazyComponent';
import { ADMINS, type Feature } from '../app/feature';
import { donatees } from './resource';

const { path, plural, icon } = donatees;

export const feature: Feature = {
  roles: ADMINS,
  routes: [
    { path, component: lazyComponent(() => import('./DonateeList'), 'DonateeList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./DonateePage'), 'DonateePage') },
  ],
  navigation: [
    { section: 'business', order: 60, label: plural, to: path, icon, keywords: 'Spenden Verein' },
  ],
};
