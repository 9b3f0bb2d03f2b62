import { IconArmchair } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { TableDeleteDocument } from './resource.generated';

export const tables: Resource = {
  path: '/tables',
  singular: 'Tisch',
  plural: 'Tische',
  icon: IconArmchair,
  writers: ['ROLE_MANAGER'],
  remove: TableDeleteDocument,
  removeHint: 'Bestellungen behalten ihre Tischnummer.',
};

export const TABLE_CODES_PATH = '/tables/codes';
