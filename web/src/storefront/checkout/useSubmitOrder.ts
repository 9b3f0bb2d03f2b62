import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ApiError } from '../../shared/api/errors';
import type { OrderPlaceInput } from '../../shared/api/schema.generated';
import { cartStore } from '../cart/cartStore';
import { StatusDocument, type StatusOrderFragment } from '../status/status.generated';
import { placeOrder } from './placeOrder';
import { useFinishPurchase } from './useFinishPurchase';

/** Sends the order, and takes the customer on to the payment provider or the status page. */
export function useSubmitOrder(onFailure: (errors: readonly ApiError[]) => void) {
  const client = useApolloClient();
  const navigate = useNavigate();
  const finishPurchase = useFinishPurchase();
  const [isSending, setIsSending] = useState(false);
  const [earlierOrder, setEarlierOrder] = useState<StatusOrderFragment>();

  // The back button can bring this page back from the provider exactly as it was left.
  useEffect(() => {
    const release = ({ persisted }: PageTransitionEvent) => persisted && setIsSending(false);
    window.addEventListener('pageshow', release);
    return () => window.removeEventListener('pageshow', release);
  }, []);

  function proceed(order: StatusOrderFragment) {
    const isUnpaid = order.state === 'AWAITING_PAYMENT' || order.state === 'FAILED';
    if (isUnpaid) {
      const store = cartStore(order.branch.identifier);
      store.set({ ...store.get(), unpaidOrderUid: order.uid });
    }
    if (order.paymentRedirectUrl) return window.location.assign(order.paymentRedirectUrl);

    const variables = { uid: order.uid, hash: order.hash };
    client.writeQuery({ query: StatusDocument, variables, data: { storeOrder: order } });
    // Before leaving, since the status page reports nothing to the pixel.
    if (!isUnpaid) finishPurchase(order);
    void navigate(`/status/${order.uid}/${order.hash}`, { replace: true });
  }

  async function submit(input: OrderPlaceInput) {
    if (isSending) return;
    setIsSending(true);
    const outcome = await placeOrder(client, input);
    if (outcome.kind === 'placed') return proceed(outcome.order);
    setIsSending(false);
    if (outcome.kind === 'placedEarlier') setEarlierOrder(outcome.order);
    else onFailure(outcome.errors);
  }

  const earlier = earlierOrder && {
    onShow: () => proceed(earlierOrder),
    onClose: () => setEarlierOrder(undefined),
  };
  return { submit, isSending, earlier };
}
