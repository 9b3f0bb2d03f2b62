import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { WORKERS } from '../team/roles';
import { tasks } from './resource';

const { path, plural, icon } = tasks;

export const feature: Feature = {
  roles: WORKERS,
  routes: [{ path, component: lazyComponent(() => import('./TasksPage'), 'TasksPage') }],
  navigation: [{ section: 'staff', order: 40, label: plural, to: path, icon, keywords: 'To-do' }],
};
