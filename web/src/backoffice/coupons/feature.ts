import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { searchByLabel } from '../kit/resource/search';
import { coupons } from './resource';
import { CouponOptionsDocument } from './resource.generated';

const { path, plural, icon, writers } = coupons;

export const feature: Feature = {
  roles: writers,
  routes: [
    { path, component: lazyComponent(() => import('./CouponList'), 'CouponList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./CouponPage'), 'CouponPage') },
  ],
  navigation: [
    {
      section: 'catalog',
      order: 42,
      label: plural,
      to: path,
      icon,
      keywords: 'Rabatt Code Aktion',
    },
  ],
  search: [searchByLabel(coupons, CouponOptionsDocument)],
};
