import { lazyComponent } from '../../shared/ui/lazyComponent';
import { ADMINS, type Feature } from '../app/feature';

export const feature: Feature = {
  roles: ADMINS,
  routes: [],
  homeCards: [{ order: 0, component: lazyComponent(() => import('./Checklist'), 'Checklist') }],
};
