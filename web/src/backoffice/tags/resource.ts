import { IconTag } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { TagDeleteDocument } from './resource.generated';

export const tags: Resource = {
  path: '/tags',
  singular: 'Tag',
  plural: 'Tags',
  icon: IconTag,
  writers: ['ROLE_MANAGER'],
  remove: TagDeleteDocument,
  removeHint: 'Die Filialen mit diesem Tag bleiben erhalten.',
};
