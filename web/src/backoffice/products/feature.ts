import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { searchIn } from '../kit/resource/search';
import { products } from './resource';
import { ProductSearchDocument } from './resource.generated';

const { path, plural, icon, writers } = products;

export const feature: Feature = {
  roles: writers,
  routes: [
    { path, component: lazyComponent(() => import('./ProductList'), 'ProductList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./ProductPage'), 'ProductPage') },
  ],
  navigation: [
    {
      section: 'catalog',
      order: 10,
      label: plural,
      to: path,
      icon,
      keywords: 'Artikel Speisen Preise Allergene',
    },
  ],
  search: [
    searchIn(products, ProductSearchDocument, ({ name, uid, category }) => ({
      label: name,
      description: [uid, category?.name].filter(Boolean).join(' · '),
    })),
  ],
};
