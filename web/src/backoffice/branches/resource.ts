import { IconBuildingStore } from '@tabler/icons-react';
import { ADMINS } from '../app/feature';
import type { Resource } from '../kit/resource/resource';
import { BranchDeleteDocument } from './resource.generated';

export const branches: Resource = {
  path: '/branches',
  singular: 'Filiale',
  plural: 'Filialen',
  icon: IconBuildingStore,
  writers: ADMINS,
  remove: BranchDeleteDocument,
  removeHint:
    'Tische, Abteilungen und Geräte werden mitgelöscht. Eine Filiale mit Bestellungen lässt sich nur verbergen.',
};

export const HOURS_PATH = '/opening-hours';
