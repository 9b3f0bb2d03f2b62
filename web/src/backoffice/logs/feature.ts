import { IconHistory } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { ADMINS, type Feature } from '../app/feature';

export const feature: Feature = {
  roles: ADMINS,
  routes: [
    { path: '/logs', component: lazyComponent(() => import('./LogList'), 'LogList') },
    { path: '/logs/jobs', component: lazyComponent(() => import('./FailedJobs'), 'FailedJobs') },
  ],
  navigation: [
    {
      section: 'system',
      order: 80,
      label: 'Protokoll',
      to: '/logs',
      icon: IconHistory,
      keywords: 'Logs Änderungen Anmeldungen fehlgeschlagene Aufträge',
    },
  ],
  homeCards: [
    {
      order: -10,
      component: lazyComponent(() => import('./FailedJobsNotice'), 'FailedJobsNotice'),
    },
  ],
};
