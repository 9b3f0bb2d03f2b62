import { skipToken, useQuery } from '@apollo/client/react';
import { refetchQuietly } from '../../shared/api/refetch';
import type { CartInput } from '../../shared/api/schema.generated';
import { toItemInput } from './cart';
import { CartQuoteDocument, type CartQuoteQuery } from './cart.generated';
import type { BranchCart } from './useCart';

export type Quote = CartQuoteQuery['cartQuote'];

export interface QuoteState {
  /** The latest answer, which may be for the cart as it was a moment ago. */
  latest?: Quote;
  /** The answer for the cart as it is. */
  current?: Quote;
  hasFailed: boolean;
  reload: () => void;
}

export function toCartInput(cart: BranchCart): CartInput {
  return {
    branch: cart.branch.identifier,
    type: cart.type,
    deliveryArea: cart.type === 'DELIVERY' ? cart.deliveryArea : null,
    zipCode: cart.type === 'DELIVERY' ? cart.destination?.zipCode : undefined,
    appointment: cart.appointment,
    items: cart.lines.map(toItemInput),
  };
}

/** The server's totals and verdict for a cart. An empty cart costs no request. */
export function useQuote(
  cart: BranchCart,
  pollInterval = 0,
  extras?: Partial<CartInput>,
): QuoteState {
  const isEmpty = cart.lines.length === 0;
  const { data, previousData, error, refetch } = useQuery(
    CartQuoteDocument,
    isEmpty
      ? skipToken
      : {
          variables: { input: { ...toCartInput(cart), ...extras } },
          fetchPolicy: 'cache-and-network',
          pollInterval,
        },
  );
  const current = isEmpty ? undefined : data?.cartQuote;
  return {
    current,
    latest: isEmpty || error ? current : (current ?? previousData?.cartQuote),
    hasFailed: Boolean(error) && !current,
    // A failure comes back as `hasFailed`.
    reload: () => void refetchQuietly({ refetch }),
  };
}
