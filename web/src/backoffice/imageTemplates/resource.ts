import { IconTemplate } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { ImageTemplateDeleteDocument } from './resource.generated';

export const imageTemplates: Resource = {
  path: '/image-templates',
  singular: 'Bildvorlage',
  plural: 'Bildvorlagen',
  icon: IconTemplate,
  writers: ['ROLE_MANAGER', 'ROLE_EDITOR'],
  remove: ImageTemplateDeleteDocument,
  removeHint: 'TVs überspringen dann die Filmsequenzen, die diese Vorlage zeigen.',
};
