import type { BranchCart } from '../cart/useCart';
import type { QuoteState } from '../cart/useQuote';

/** The pause of the cart's order type, if there is one. */
export function pauseOf({ branch, type }: BranchCart) {
  return branch.throttles.find(({ orderType, mode }) => orderType === type && mode === 'PAUSED');
}

/** Why the cart finds no place. An unpaid order of the customer's own gives its place up first. */
export function slotFullMessage(cart: BranchCart, quote: QuoteState): string | undefined {
  if (cart.unpaidOrder) return undefined;
  return quote.current?.errors.find(({ code }) => code === 'SLOT_FULL')?.message;
}
