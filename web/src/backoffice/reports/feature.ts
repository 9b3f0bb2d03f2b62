import { IconReportMoney } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';

const path = '/report';

export const feature: Feature = {
  roles: ['ROLE_MANAGER'],
  routes: [{ path, component: lazyComponent(() => import('./ReportPage'), 'ReportPage') }],
  navigation: [
    {
      section: 'main',
      order: 70,
      label: 'Monatsbericht',
      to: path,
      icon: IconReportMoney,
      keywords: 'Buchhaltung Steuerberatung Mehrwertsteuer Monatsabschluss Spenden',
    },
  ],
};
