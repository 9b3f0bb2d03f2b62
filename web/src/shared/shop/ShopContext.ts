import { createContext, use } from 'react';
import type { ShopFragment } from './shop.generated';

/** What every storefront page may rely on having loaded. */
export interface Shop extends ShopFragment {
  /** Whether this is a self-service terminal that strangers share. */
  isKiosk: boolean;
}

export const ShopContext = createContext<Shop | null>(null);

export function useShop(): Shop {
  const shop = use(ShopContext);
  if (!shop) throw new Error('useShop needs a ShopContext above it');
  return shop;
}
