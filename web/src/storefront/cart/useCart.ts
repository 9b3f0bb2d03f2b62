import { useSyncExternalStore } from 'react';
import type { OrderType } from '../../shared/api/schema.generated';
import { useShop } from '../../shared/shop/ShopContext';
import type { Cart } from './cart';
import type { CartBranchFragment } from './cart.generated';
import { cartStore } from './cartStore';
import { selectableAreas, useDestination, type Destination } from './destination';

/** A cart whose choices are all ones that its branch offers. */
export interface BranchCart extends Cart {
  type: OrderType;
  branch: CartBranchFragment;
  destination: Destination | null;
  /** False when the browser's storage is full or blocked. */
  isSaved: boolean;
  update: (changes: Partial<Cart>) => void;
}

export function useCart(branch: CartBranchFragment): BranchCart {
  const { settings } = useShop();
  const store = cartStore(branch.identifier);
  const stored = useSyncExternalStore(store.subscribe, store.get);
  const destination = useDestination(branch);

  const offered = branch.orderTypes.map(({ type }) => type);
  const wishes = [stored.type, settings.defaultDeliveryMethod, 'TAKEAWAY' as const, ...offered];
  const areas = selectableAreas(branch, destination);
  const choices = {
    type: wishes.find((type) => type && offered.includes(type)) ?? 'TAKEAWAY',
    deliveryArea:
      destination?.area ?? areas.find((area) => area === stored.deliveryArea) ?? areas[0] ?? null,
    tableId: branch.tables.find(({ id }) => id === stored.tableId)?.id ?? null,
  };

  return {
    ...stored,
    ...choices,
    branch,
    destination,
    isSaved: store.isSaved(),
    update: (changes) => store.set({ ...store.get(), ...choices, ...changes }),
  };
}

/** Whether there is a delivery fee to show. Where the postcode decides, that takes one. */
export function hasDeliveryFee({ type, destination, deliveryArea }: BranchCart): boolean {
  return type === 'DELIVERY' && (destination === null || deliveryArea !== null);
}
