import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ApiError } from '../../shared/api/errors';
import type { OrderPlaceInput } from '../../shared/api/schema.generated';
import { StatusDocument, type StatusOrderFragment } from '../status/status.generated';
import { isUnpaid, placeInsteadOfUnpaid, rememberUnpaid } from './unpaidOrder';
import { useFinishPurchase } from './useFinishPurchase';

/** Sends the order, and takes the customer on to the payment provider or the status page. */
export function useSubmitOrder(onFailure: (errors: readonly ApiError[]) => void) {
  const client = useApolloClient();
  const navigate = useNavigate();
  const finishPurchase = useFinishPurchase();
  const [isSending, setIsSending] = useState(false);
  const [found, setFound] = useState<{ order: StatusOrderFragment; isPayment: boolean }>();

  // The back button can bring this page back from the provider exactly as it was left: still busy,
  // and perhaps with a cart that has been paid since.
  useEffect(() => {
    if (!isSending) return;
    const refresh = ({ persisted }: PageTransitionEvent) => persisted && window.location.reload();
    window.addEventListener('pageshow', refresh);
    return () => window.removeEventListener('pageshow', refresh);
  }, [isSending]);

  function proceed(order: StatusOrderFragment) {
    if (isUnpaid(order)) rememberUnpaid(order.branch.identifier, order);
    if (order.paymentRedirectUrl) return window.location.assign(order.paymentRedirectUrl);

    const variables = { uid: order.uid, hash: order.hash };
    client.writeQuery({ query: StatusDocument, variables, data: { storeOrder: order } });
    // Before leaving, since the status page reports nothing to the pixel.
    if (!isUnpaid(order)) finishPurchase(order);
    void navigate(`/status/${order.uid}/${order.hash}`, { replace: true });
  }

  async function submit(input: OrderPlaceInput) {
    if (isSending) return;
    setIsSending(true);
    const outcome = await placeInsteadOfUnpaid(client, input);
    if (outcome.kind === 'placed') return proceed(outcome.order);
    setIsSending(false);
    if (outcome.kind === 'failed') onFailure(outcome.errors);
    else setFound({ order: outcome.order, isPayment: outcome.kind === 'paidEarlier' });
  }

  const earlier = found && {
    isPayment: found.isPayment,
    onShow: () => proceed(found.order),
    onClose() {
      rememberUnpaid(found.order.branch.identifier, null);
      setFound(undefined);
    },
  };
  return { submit, isSending, earlier };
}
