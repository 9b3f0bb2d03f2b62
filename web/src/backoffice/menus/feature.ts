import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { MenuOptionsDocument } from '../kit/fields/options.generated';
import { searchByLabel } from '../kit/resource/search';
import { menus } from './resource';

const { path, plural, icon, writers } = menus;

export const feature: Feature = {
  roles: writers,
  routes: [
    { path, component: lazyComponent(() => import('./MenuList'), 'MenuList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./MenuPage'), 'MenuPage') },
  ],
  navigation: [
    {
      section: 'catalog',
      order: 30,
      label: plural,
      to: path,
      icon,
      keywords: 'Speisekarte Menü Karte',
    },
  ],
  search: [searchByLabel(menus, MenuOptionsDocument)],
};
