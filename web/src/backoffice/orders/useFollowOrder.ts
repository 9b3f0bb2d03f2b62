import { useEffect, useEffectEvent } from 'react';
import { refetchQuietly, type Refetchable } from '../../shared/api/refetch';

/**
 * Keeps a query about an order fresh: after each change to the order, and every `pollMs` while
 * something is under way that ends without such a change.
 */
export function useFollowOrder(query: Refetchable, revision: number, pollMs: number | false) {
  const reload = useEffectEvent(() => void refetchQuietly(query));
  useEffect(() => reload(), [revision]);
  useEffect(() => {
    if (!pollMs) return;
    const timer = setInterval(() => reload(), pollMs);
    return () => clearInterval(timer);
  }, [pollMs]);
}
