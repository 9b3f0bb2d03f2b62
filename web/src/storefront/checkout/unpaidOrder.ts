import type { ApolloClient } from '@apollo/client';
import { unwrap } from '../../shared/api/errors';
import type { OrderPlaceInput } from '../../shared/api/schema.generated';
import type { Cart } from '../cart/cart';
import { cartStore } from '../cart/cartStore';
import type { StatusOrderFragment } from '../status/status.generated';
import { isAborted } from '../status/statusTexts';
import { OrderPaymentAbandonDocument } from './checkout.generated';
import { failureOf, placeOrder, type Outcome } from './placeOrder';

export function isUnpaid({ state }: StatusOrderFragment): boolean {
  return state === 'AWAITING_PAYMENT' || state === 'FAILED';
}

/** Notes the order that a branch's cart was last sent to a payment page with. */
export function rememberUnpaid(branch: string, order: Cart['unpaidOrder']) {
  const store = cartStore(branch);
  store.set({ ...store.get(), unpaidOrder: order && { uid: order.uid, hash: order.hash } });
}

/** Places an order once the cart's earlier payment is given up, so that nobody pays twice. */
export async function placeInsteadOfUnpaid(
  client: ApolloClient,
  input: OrderPlaceInput,
): Promise<Outcome> {
  const { unpaidOrder } = cartStore(input.branch).get();
  if (unpaidOrder) {
    try {
      const standing = await abandon(client, unpaidOrder);
      if (standing) return { kind: 'paidEarlier', order: standing };
    } catch (error) {
      return failureOf(error);
    }
    rememberUnpaid(input.branch, null);
  }

  const outcome = await placeOrder(client, input);
  // The customer never saw that attempt's payment page, so it can only expire.
  const isVoid = outcome.kind === 'placedEarlier' && isUnpaid(outcome.order);
  return isVoid ? placeOrder(client, input) : outcome;
}

/** Returns the order if it could not be given up. */
async function abandon(client: ApolloClient, variables: NonNullable<Cart['unpaidOrder']>) {
  const { data } = await client.mutate({ mutation: OrderPaymentAbandonDocument, variables });
  const payload = data?.orderPaymentAbandon;
  if (payload?.errors.some(({ code }) => code === 'NOT_FOUND')) return null;
  const { order } = unwrap(payload);
  return order && !isAborted(order) ? order : null;
}
