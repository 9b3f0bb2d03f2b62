import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { TagOptionsDocument } from '../kit/fields/options.generated';
import { searchByLabel } from '../kit/resource/search';
import { tags } from './resource';

const { path, plural, icon, writers } = tags;

export const feature: Feature = {
  roles: writers,
  routes: [
    { path, component: lazyComponent(() => import('./TagList'), 'TagList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./TagPage'), 'TagPage') },
  ],
  navigation: [
    { section: 'catalog', order: 40, label: plural, to: path, icon, keywords: 'Schlagwort Filter' },
  ],
  search: [searchByLabel(tags, TagOptionsDocument)],
};
