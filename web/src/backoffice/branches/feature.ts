import { IconClockHour4 } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { ADMINS, type Feature } from '../app/feature';
import { BranchOptionsDocument } from '../kit/fields/options.generated';
import { searchByLabel } from '../kit/resource/search';
import { branches, HOURS_PATH } from './resource';

const { path, plural, icon } = branches;

export const feature: Feature = {
  roles: ADMINS,
  routes: [
    { path, component: lazyComponent(() => import('./BranchList'), 'BranchList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./BranchPage'), 'BranchPage') },
    { path: HOURS_PATH, component: lazyComponent(() => import('./hours/HoursPage'), 'HoursPage') },
  ],
  navigation: [
    {
      section: 'business',
      order: 10,
      label: plural,
      to: path,
      icon,
      keywords: 'Standorte Liefergebiete',
    },
    {
      section: 'business',
      order: 15,
      label: 'Öffnungszeiten',
      to: HOURS_PATH,
      icon: IconClockHour4,
      keywords: 'Feiertage Sondertage Betriebsurlaub Lieferzeiten',
    },
  ],
  search: [searchByLabel(branches, BranchOptionsDocument)],
};
