import { IconReceiptOff } from '@tabler/icons-react';
import { useEffect, useEffectEvent } from 'react';
import { useParams } from 'react-router-dom';
import { LoadState } from '../../shared/shop/LoadState';
import { usePageMeta } from '../../shared/shop/usePageMeta';
import { LinkButton } from '../../shared/ui/Button';
import { EmptyState } from '../../shared/ui/EmptyState';
import { Skeleton } from '../../shared/ui/Skeleton';
import { cartStore } from '../cart/cartStore';
import { useFinishPurchase } from '../checkout/useFinishPurchase';
import { Status } from './Status';
import type { StatusOrderFragment } from './status.generated';
import styles from './Status.module.css';
import { isAborted } from './statusTexts';
import { useLiveOrder } from './useLiveOrder';

export function StatusPage() {
  const { uid = '', hash = '' } = useParams();
  usePageMeta({ title: 'Bestellstatus', isPrivate: true });
  return <LiveStatus key={`${uid}/${hash}`} uid={uid} hash={hash} />;
}

function LiveStatus({ uid, hash }: { uid: string; hash: string }) {
  const { order, hasFailed, query } = useLiveOrder(uid, hash);
  useFinishWhenPaid(order);

  if (order) return <Status order={order} isStale={hasFailed} />;
  if (order === null) {
    return (
      <EmptyState
        as="h1"
        icon={<IconReceiptOff />}
        title="Bestellung nicht gefunden"
        action={<LinkButton to="/">Zur Startseite</LinkButton>}
      >
        Zu diesem Link gibt es keine Bestellung. Bitte prüfen Sie, ob er vollständig ist.
      </EmptyState>
    );
  }
  if (hasFailed) return <LoadState query={query} />;
  return (
    <div className={styles.page} role="progressbar" aria-label="Wird geladen">
      <Skeleton height="22rem" />
      <Skeleton height="22rem" />
    </div>
  );
}

/** Empties the cart that was kept in case this order's online payment failed. */
function useFinishWhenPaid(order: StatusOrderFragment | null | undefined) {
  const finishPurchase = useEffectEvent(useFinishPurchase());
  useEffect(() => {
    if (!order?.isPaid || isAborted(order)) return;
    if (cartStore(order.branch.identifier).get().unpaidOrder?.uid === order.uid)
      finishPurchase(order);
  }, [order]);
}
