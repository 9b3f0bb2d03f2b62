import { IconFileImport } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { products } from '../products/resource';

export const IMPORT_PATH = '/import';

export const feature: Feature = {
  roles: products.writers,
  routes: [
    { path: IMPORT_PATH, component: lazyComponent(() => import('./ImportPage'), 'ImportPage') },
  ],
  navigation: [
    {
      section: 'catalog',
      order: 50,
      label: 'Import und Export',
      to: IMPORT_PATH,
      icon: IconFileImport,
      keywords: 'Produkte importieren exportieren Excel CSV Tabelle',
    },
  ],
};
