import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { searchIn } from '../kit/resource/search';
import { blocks, nameOf } from './resource';
import { BlockListDocument } from './resource.generated';

const { path, plural, icon, writers } = blocks;

export const feature: Feature = {
  roles: writers,
  routes: [
    { path, component: lazyComponent(() => import('./BlockList'), 'BlockList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./BlockEditor'), 'BlockEditor') },
  ],
  navigation: [
    { section: 'content', order: 2, label: plural, to: path, icon, keywords: 'Blöcke Bausteine' },
  ],
  search: [
    searchIn(blocks, BlockListDocument, (block) => ({
      label: nameOf(block),
      description: block.identifier,
    })),
  ],
};
