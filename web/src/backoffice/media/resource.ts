import { IconFiles, IconPhoto } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { FileDeleteDocument, ImageDeleteDocument } from './resource.generated';

export const images: Resource = {
  path: '/images',
  singular: 'Bild',
  plural: 'Bilder',
  icon: IconPhoto,
  writers: ['ROLE_MANAGER', 'ROLE_EDITOR'],
  remove: ImageDeleteDocument,
  removeHint: 'Gelöschte Bilder verschwinden überall, wo sie gezeigt werden.',
};

export const files: Resource = {
  path: '/files',
  singular: 'Datei',
  plural: 'Dateien',
  icon: IconFiles,
  writers: images.writers,
  remove: FileDeleteDocument,
  removeHint: 'Links auf gelöschte Dateien führen ins Leere.',
};
