import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';

export const feature: Feature = {
  roles: ['ROLE_MANAGER', 'ROLE_EMPLOYEE'],
  routes: [],
  homeCards: [
    { order: -20, component: lazyComponent(() => import('./PaymentAlerts'), 'PaymentAlerts') },
  ],
};
