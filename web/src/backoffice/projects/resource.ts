import { IconBriefcase } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { PLANNERS } from '../team/roles';
import { ProjectDeleteDocument } from './resource.generated';

export const projects: Resource = {
  path: '/projects',
  singular: 'Projekt',
  plural: 'Projekte',
  icon: IconBriefcase,
  writers: PLANNERS,
  remove: ProjectDeleteDocument,
  removeHint: 'Seine Aufgaben bleiben erhalten.',
  failures: { list: 'Projekte konnten nicht geladen werden.' },
};
