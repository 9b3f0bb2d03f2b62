import { IconCategory } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { CategoryDeleteDocument } from './resource.generated';

export const categories: Resource = {
  path: '/categories',
  singular: 'Kategorie',
  plural: 'Kategorien',
  icon: IconCategory,
  writers: ['ROLE_MANAGER'],
  remove: CategoryDeleteDocument,
  removeHint:
    'Die Kategorie verschwindet samt Inhalt aus allen Produktkatalogen. Die Produkte selbst bleiben erhalten.',
};
