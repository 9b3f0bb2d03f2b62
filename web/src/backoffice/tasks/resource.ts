import { IconChecklist } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { PLANNERS } from '../team/roles';
import { TaskDeleteDocument } from './resource.generated';

export const tasks: Resource = {
  path: '/tasks',
  singular: 'Aufgabe',
  plural: 'Aufgaben',
  icon: IconChecklist,
  writers: PLANNERS,
  remove: TaskDeleteDocument,
};
