import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { searchIn } from '../kit/resource/search';
import { sites } from './resource';
import { SiteListDocument } from './resource.generated';

const { path, plural, icon, writers } = sites;

export const feature: Feature = {
  roles: writers,
  routes: [
    { path, component: lazyComponent(() => import('./SiteList'), 'SiteList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./SiteEditor'), 'SiteEditor') },
  ],
  navigation: [
    { section: 'content', order: 1, label: plural, to: path, icon, keywords: 'Website Homepage' },
  ],
  search: [
    searchIn(sites, SiteListDocument, ({ name, path }) => ({
      label: name,
      description: `/${path}`,
    })),
  ],
};
