import { IconToolsKitchen2 } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { ProductDeleteDocument } from './resource.generated';

export const products: Resource = {
  path: '/products',
  singular: 'Produkt',
  plural: 'Produkte',
  icon: IconToolsKitchen2,
  writers: ['ROLE_MANAGER'],
  remove: ProductDeleteDocument,
  removeHint:
    'Produkte verschwinden dabei aus allen Produktkatalogen. Bestellungen bleiben vollständig. Was in einem Paket steckt, muss dort zuerst entfernt werden.',
};
