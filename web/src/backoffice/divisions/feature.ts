import { lazyComponent } from '../../shared/ui/lazyComponent';
import { ADMINS, type Feature } from '../app/feature';
import { DivisionOptionsDocument } from '../kit/fields/options.generated';
import { searchByLabel } from '../kit/resource/search';
import { divisions } from './resource';

const { path, plural, icon } = divisions;

export const feature: Feature = {
  roles: ADMINS,
  routes: [
    { path, component: lazyComponent(() => import('./DivisionList'), 'DivisionList') },
    {
      path: `${path}/:id`,
      component: lazyComponent(() => import('./DivisionPage'), 'DivisionPage'),
    },
  ],
  navigation: [{ section: 'business', order: 50, label: plural, to: path, icon }],
  search: [searchByLabel(divisions, DivisionOptionsDocument)],
};
