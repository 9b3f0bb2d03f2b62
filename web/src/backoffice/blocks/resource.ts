import { IconComponents } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { BlockDeleteDocument } from './resource.generated';

export const blocks: Resource = {
  path: '/blocks',
  singular: 'Inhalt',
  plural: 'Inhalte',
  icon: IconComponents,
  writers: ['ROLE_EDITOR'],
  remove: BlockDeleteDocument,
  removeHint: 'Der Inhalt verschwindet überall, wo er verwendet wird.',
  failures: {
    list: 'Inhalte konnten nicht geladen werden.',
    create: 'Inhalt konnte nicht erstellt werden.',
    update: 'Inhalt konnte nicht aktualisiert werden.',
    delete: 'Inhalt konnte nicht gelöscht werden.',
  },
};

export const nameOf = (block: { name: string; identifier: string }) =>
  block.name || block.identifier;
