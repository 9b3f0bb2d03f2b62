import { IconBook2 } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { MenuDeleteDocument } from './resource.generated';

export const menus: Resource = {
  path: '/menus',
  singular: 'Produktkatalog',
  plural: 'Produktkataloge',
  icon: IconBook2,
  writers: ['ROLE_MANAGER'],
  remove: MenuDeleteDocument,
  removeHint:
    'Produkte und Kategorien bleiben erhalten. Wo der Katalog aktiv ist, gilt danach wieder der vorherige.',
};

export const menuName = (menu: { name: string }) => menu.name || 'Ohne Namen';
