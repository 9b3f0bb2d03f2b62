import { useApolloClient } from '@apollo/client/react';
import { IconRepeat } from '@tabler/icons-react';
import { useState } from 'react';
import { Button } from '../../shared/ui/Button';
import { Notice } from '../../shared/ui/Notice';
import { cartStore } from '../cart/cartStore';
import { ReorderDocument, type ReorderOfferFragment } from './reorder.generated';
import { ReorderDialog } from './ReorderDialog';
import type { StatusOrderFragment } from './status.generated';

/** Asks what of an order can be had today, and shows that before anything goes into the cart. */
export function Reorder({ order }: { order: StatusOrderFragment }) {
  const client = useApolloClient();
  const [state, setState] = useState<'idle' | 'loading' | 'failed'>('idle');
  const [offer, setOffer] = useState<ReorderOfferFragment>();

  async function ask() {
    setState('loading');
    const { uid, hash, branch } = order;
    const variables = { uid, hash, at: cartStore(branch.identifier).get().appointment };
    const answer = await client
      .query({ query: ReorderDocument, variables, fetchPolicy: 'no-cache' })
      .catch(() => undefined);
    const found = answer?.data?.storeReorder ?? undefined;
    setOffer(found);
    setState(found ? 'idle' : 'failed');
  }

  return (
    <>
      <Button
        variant={order.state === 'COMPLETED' ? 'primary' : 'secondary'}
        icon={<IconRepeat />}
        aria-haspopup="dialog"
        isBusy={state === 'loading'}
        onClick={() => void ask()}
      >
        Erneut bestellen
      </Button>
      {state === 'failed' && (
        <Notice tone="error">
          Die Bestellung konnte nicht übernommen werden. Bitte versuchen Sie es erneut.
        </Notice>
      )}
      {offer && <ReorderDialog order={order} offer={offer} onClose={() => setOffer(undefined)} />}
    </>
  );
}
