import { IconSitemap } from '@tabler/icons-react';
import { ADMINS } from '../app/feature';
import type { Resource } from '../kit/resource/resource';
import { DivisionDeleteDocument } from './resource.generated';

export const divisions: Resource = {
  path: '/divisions',
  singular: 'Organisation',
  plural: 'Organisationen',
  icon: IconSitemap,
  writers: ADMINS,
  remove: DivisionDeleteDocument,
  removeHint: 'Die Filialen der Organisation bleiben erhalten.',
};
