import { useEffect, useEffectEvent } from 'react';
import { useShop } from '../../shared/shop/ShopContext';
import { useAnalytics } from '../analytics/useAnalytics';
import { toTrackedItems } from '../cart/cart';
import type { BranchCart } from '../cart/useCart';
import type { QuoteState } from '../cart/useQuote';

/** Counts the start of a checkout, as soon as its total is known. */
export function useCheckoutEvent(cart: BranchCart, { latest }: QuoteState) {
  const { currency } = useShop().settings;
  const track = useAnalytics();
  const hasTotal = latest !== undefined;

  const send = useEffectEvent(() => {
    track('initiatecheckout', {
      branch: cart.branch.identifier,
      items: toTrackedItems(cart.lines),
      value: latest?.pricing.totalGross,
      currency,
    });
  });
  useEffect(() => {
    if (hasTotal) send();
  }, [hasTotal]);
}
