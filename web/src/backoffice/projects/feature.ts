import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { searchIn } from '../kit/resource/search';
import { projects } from './resource';
import { ProjectListDocument } from './resource.generated';

const { path, plural, icon, writers } = projects;

export const feature: Feature = {
  roles: writers,
  routes: [
    { path, component: lazyComponent(() => import('./ProjectList'), 'ProjectList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./ProjectPage'), 'ProjectPage') },
  ],
  navigation: [{ section: 'staff', order: 50, label: plural, to: path, icon }],
  search: [searchIn(projects, ProjectListDocument, ({ name }) => ({ label: name }))],
};
