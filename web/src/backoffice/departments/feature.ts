import { lazyComponent } from '../../shared/ui/lazyComponent';
import { ADMINS, type Feature } from '../app/feature';
import { departments } from './resource';

const { path, plural, icon } = departments;

export const feature: Feature = {
  roles: ADMINS,
  routes: [
    { path, component: lazyComponent(() => import('./DepartmentList'), 'DepartmentList') },
    {
      path: `${path}/:id`,
      component: lazyComponent(() => import('./DepartmentPage'), 'DepartmentPage'),
    },
  ],
  navigation: [{ section: 'business', order: 30, label: plural, to: path, icon }],
};
