import { useShop } from '../../shared/shop/ShopContext';
import { useAnalytics } from '../analytics/useAnalytics';
import { clearCart, toTrackedItems } from '../cart/cart';
import { cartStore } from '../cart/cartStore';
import type { StatusOrderFragment } from '../status/status.generated';
import { resetDraft } from './draft';

/** Counts an order and empties its cart: at once, or when an online payment has arrived. */
export function useFinishPurchase() {
  const { isKiosk } = useShop();
  const track = useAnalytics();

  return (order: StatusOrderFragment) => {
    const branch = order.branch.identifier;
    const store = cartStore(branch);
    track('purchase', {
      branch,
      items: toTrackedItems(store.get().lines),
      value: order.pricing.totalGross,
      currency: order.currency,
    });
    store.set(clearCart(store.get()));
    resetDraft(isKiosk);
  };
}
