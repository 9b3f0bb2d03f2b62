import { IconTicket } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { CouponDeleteDocument } from './resource.generated';

export const coupons: Resource = {
  path: '/coupons',
  singular: 'Gutschein',
  plural: 'Gutscheine',
  icon: IconTicket,
  writers: ['ROLE_MANAGER'],
  remove: CouponDeleteDocument,
  removeHint: 'Bisherige Bestellungen behalten ihren Rabatt.',
};
