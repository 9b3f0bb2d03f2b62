import { IconSticker2 } from '@tabler/icons-react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';

const path = '/labels';

/** Opens the labels with these products chosen. */
export const labelsPath = (productIds: string[]) => `${path}?products=${productIds.join(',')}`;

export const feature: Feature = {
  roles: ['ROLE_MANAGER'],
  routes: [{ path, component: lazyComponent(() => import('./LabelsPage'), 'LabelsPage') }],
  navigation: [
    {
      section: 'catalog',
      order: 45,
      label: 'Etiketten',
      to: path,
      icon: IconSticker2,
      keywords: 'Preisschilder Regal drucken Allergene',
    },
  ],
};
