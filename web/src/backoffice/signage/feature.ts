import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature, NavigationEntry } from '../app/feature';
import type { Resource } from '../kit/resource/resource';
import { searchByLabel } from '../kit/resource/search';
import { segments, streams, tvs } from './resources';
import {
  SignageDeviceOptionsDocument,
  SignageSegmentOptionsDocument,
  SignageStreamOptionsDocument,
} from './resources.generated';

function entry(resource: Resource, order: number, keywords: string): NavigationEntry {
  const { plural, path, icon, writers } = resource;
  return { section: 'screens', order, label: plural, to: path, icon, keywords, roles: writers };
}

export const feature: Feature = {
  roles: segments.writers,
  routes: [
    { path: segments.path, component: lazyComponent(() => import('./SegmentList'), 'SegmentList') },
    {
      path: `${segments.path}/:id`,
      component: lazyComponent(() => import('./SegmentPage'), 'SegmentPage'),
    },
    { path: streams.path, component: lazyComponent(() => import('./StreamList'), 'StreamList') },
    {
      path: `${streams.path}/:id`,
      component: lazyComponent(() => import('./StreamPage'), 'StreamPage'),
    },
    {
      path: tvs.path,
      roles: tvs.writers,
      component: lazyComponent(() => import('./TvList'), 'TvList'),
    },
    {
      path: `${tvs.path}/:id`,
      roles: tvs.writers,
      component: lazyComponent(() => import('./TvPage'), 'TvPage'),
    },
  ],
  navigation: [
    entry(tvs, 10, 'Digital Signage Bildschirm Fernseher koppeln'),
    entry(streams, 20, 'Digital Signage Playlist Programm'),
    entry(segments, 30, 'Digital Signage Menütafel Video'),
  ],
  search: [
    { ...searchByLabel(tvs, SignageDeviceOptionsDocument), roles: tvs.writers },
    searchByLabel(streams, SignageStreamOptionsDocument),
    searchByLabel(segments, SignageSegmentOptionsDocument),
  ],
};
