import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { TABLE_CODES_PATH, tables } from './resource';

const { path, plural, icon } = tables;

export const feature: Feature = {
  roles: tables.writers,
  routes: [
    { path, component: lazyComponent(() => import('./TableList'), 'TableList') },
    {
      path: TABLE_CODES_PATH,
      component: lazyComponent(() => import('./TableCodes'), 'TableCodes'),
    },
    { path: `${path}/:id`, component: lazyComponent(() => import('./TablePage'), 'TablePage') },
  ],
  navigation: [
    { section: 'business', order: 20, label: plural, to: path, icon, keywords: 'QR-Codes' },
  ],
};
