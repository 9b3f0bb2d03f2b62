import { IconHeartHandshake } from '@tabler/icons-react';
import { ADMINS } from '../app/feature';
import type { Resource } from '../kit/resource/resource';
import { DonateeDeleteDocument } from './resource.generated';

export const donatees: Resource = {
  path: '/donatees',
  singular: 'Spendenempfänger',
  plural: 'Spendenempfänger',
  icon: IconHeartHandshake,
  writers: ADMINS,
  remove: DonateeDeleteDocument,
  removeHint: 'Bisherige Bestellungen behalten den Namen.',
  failures: { list: 'Spendenempfänger konnten nicht geladen werden.' },
};
