import { lazyComponent } from '../../shared/ui/lazyComponent';
import { ADMINS, type Feature } from '../app/feature';
import { UserOptionsDocument } from '../kit/fields/options.generated';
import { searchByLabel } from '../kit/resource/search';
import { users } from './resource';

const { path, plural, icon } = users;

export const feature: Feature = {
  roles: ADMINS,
  routes: [
    { path, component: lazyComponent(() => import('./UserList'), 'UserList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./UserPage'), 'UserPage') },
  ],
  navigation: [
    {
      section: 'system',
      order: 10,
      label: plural,
      to: path,
      icon,
      keywords: 'Rollen Rechte einladen',
    },
  ],
  search: [searchByLabel(users, UserOptionsDocument)],
};
