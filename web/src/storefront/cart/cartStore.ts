import { isDecimal } from '../../shared/quantity/decimal';
import { emptyCart, type Cart, type CartLine } from './cart';
import { createCustomerState, type CustomerState } from './customerState';

const stores = new Map<string, CustomerState<Cart>>();

/** Each branch has a cart of its own, which lasts as long as the tab. */
export function cartStore(branch: string): CustomerState<Cart> {
  const store = stores.get(branch) ?? createCustomerState(`cart.${branch}`, reviveCart);
  stores.set(branch, store);
  return store;
}

function reviveCart(stored: unknown): Cart {
  const cart = { ...emptyCart, ...(stored as Partial<Cart> | undefined) };
  const isAhead = cart.appointment !== null && new Date(cart.appointment) > new Date();
  return {
    ...cart,
    lines: Array.isArray(cart.lines) ? cart.lines.filter(isReadable) : [],
    appointment: isAhead ? cart.appointment : null,
  };
}

function isReadable(line: Partial<CartLine> | null): boolean {
  return (
    Boolean(line?.product && line.price && line.unit) &&
    isDecimal(String(line?.amount)) &&
    Array.isArray(line?.answers) &&
    Array.isArray(line.parts)
  );
}
