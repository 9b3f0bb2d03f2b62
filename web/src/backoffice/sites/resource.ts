import { IconFileText } from '@tabler/icons-react';
import type { SiteType } from '../../shared/api/schema.generated';
import type { Resource } from '../kit/resource/resource';
import { SiteDeleteDocument } from './resource.generated';

export const sites: Resource = {
  path: '/sites',
  singular: 'Seite',
  plural: 'Seiten',
  icon: IconFileText,
  writers: ['ROLE_EDITOR'],
  remove: SiteDeleteDocument,
  removeHint: 'Entwurf, Versionen und Weiterleitungen der Seite werden mit ihr gelöscht.',
  failures: {
    list: 'Seiten konnten nicht geladen werden.',
    load: 'Seite konnte nicht geladen werden.',
    create: 'Seite konnte nicht erstellt werden.',
    update: 'Seite konnte nicht aktualisiert werden.',
    delete: 'Seite konnte nicht gelöscht werden.',
  },
};

export const typeLabels: Record<SiteType, string> = {
  CUSTOM_SITE: 'Unterseite',
  CUSTOM_HOME: 'Startseite',
  DEFAULT: 'Textseite',
};
