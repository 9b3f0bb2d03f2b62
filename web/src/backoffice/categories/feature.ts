import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { CategoryOptionsDocument } from '../kit/fields/options.generated';
import { searchByLabel } from '../kit/resource/search';
import { categories } from './resource';

const { path, plural, icon, writers } = categories;

export const feature: Feature = {
  roles: writers,
  routes: [
    { path, component: lazyComponent(() => import('./CategoryList'), 'CategoryList') },
    {
      path: `${path}/:id`,
      component: lazyComponent(() => import('./CategoryPage'), 'CategoryPage'),
    },
  ],
  navigation: [
    { section: 'catalog', order: 20, label: plural, to: path, icon, keywords: 'Warengruppen' },
  ],
  search: [searchByLabel(categories, CategoryOptionsDocument)],
};
