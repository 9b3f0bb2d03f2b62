import { useQuery, useSubscription } from '@apollo/client/react';
import { useEffect } from 'react';
import { useConnectionState } from '../../shared/api/connection';
import { refetchQuietly } from '../../shared/api/refetch';
import { StatusChangesDocument, StatusDocument } from './status.generated';
import { isFinal } from './statusTexts';

const POLL_EVERY_MS = 10_000;

/** An order that follows its changes: by subscription, and by polling while that is down. */
export function useLiveOrder(uid: string, hash: string) {
  const variables = { uid, hash };
  const query = useQuery(StatusDocument, { variables });
  const order = (query.data ?? query.previousData)?.storeOrder;
  const isUnderWay = order != null && !isFinal(order);

  // Its results reach the query through the cache.
  const subscription = useSubscription(StatusChangesDocument, { variables, skip: !isUnderWay });
  const isLive = useConnectionState() === 'connected' && !subscription.error;

  const { refetch } = query;
  useEffect(() => {
    if (!isUnderWay || isLive) return;
    // A failed poll shows as `hasFailed`, and the next one tries again.
    const timer = setInterval(() => void refetchQuietly({ refetch }), POLL_EVERY_MS);
    return () => clearInterval(timer);
  }, [isUnderWay, isLive, refetch]);

  return {
    /** Null for a wrong link, undefined until it is loaded. */
    order,
    hasFailed: query.error !== undefined && !(isLive && isUnderWay),
    query,
  };
}
