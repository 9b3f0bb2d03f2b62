import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { searchIn } from '../kit/resource/search';
import { nameOf, navigations } from './resource';
import { NavigationListDocument } from './resource.generated';

const { path, plural, icon, writers } = navigations;

export const feature: Feature = {
  roles: writers,
  routes: [
    { path, component: lazyComponent(() => import('./NavigationList'), 'NavigationList') },
    {
      path: `${path}/:id`,
      component: lazyComponent(() => import('./NavigationPage'), 'NavigationPage'),
    },
  ],
  navigation: [
    { section: 'content', order: 3, label: plural, to: path, icon, keywords: 'Menü Links Footer' },
  ],
  search: [searchIn(navigations, NavigationListDocument, (row) => ({ label: nameOf(row) }))],
};
