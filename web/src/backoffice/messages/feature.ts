import { IconMessage } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { ADMINS, type Feature } from '../app/feature';

export const feature: Feature = {
  roles: ADMINS,
  routes: [],
  settingsPages: [
    {
      order: 65,
      path: '/settings/sms',
      label: 'SMS',
      description: 'Twilio oder seven.io, Absender und Versandtest',
      icon: IconMessage,
      component: lazyComponent(() => import('./SmsSettings'), 'SmsSettings'),
    },
  ],
};
