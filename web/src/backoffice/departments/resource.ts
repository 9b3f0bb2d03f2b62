import { IconChefHat } from '@tabler/icons-react';
import { ADMINS } from '../app/feature';
import type { Resource } from '../kit/resource/resource';
import { DepartmentDeleteDocument } from './resource.generated';

export const departments: Resource = {
  path: '/departments',
  singular: 'Abteilung',
  plural: 'Abteilungen',
  icon: IconChefHat,
  writers: ADMINS,
  remove: DepartmentDeleteDocument,
};
