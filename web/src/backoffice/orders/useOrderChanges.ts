import { useSubscription } from '@apollo/client/react';
import { useThrottledCallback } from '@mantine/hooks';
import { useEffect, useEffectEvent } from 'react';
import { useConnectionState } from '../../shared/api/connection';
import { refetchQuietly } from '../../shared/api/refetch';
import { OrderChangesDocument } from './orders.generated';

const POLL_MS = 10_000;
/** An order becomes a missed one by time alone, which no event announces. */
const REFRESH_MS = 60_000;

/** Keeps a query fresh: by subscription, after each reconnection, and by polling in between. */
export function useOrderChanges(query: { refetch: () => Promise<unknown> }, onlyId?: string) {
  const reload = useThrottledCallback(() => void refetchQuietly(query), 300);
  const { error } = useSubscription(OrderChangesDocument, {
    fetchPolicy: 'no-cache',
    onData: ({ data }) => {
      if (!onlyId || data.data?.orderChanged.id === onlyId) reload();
    },
  });
  const connection = useConnectionState();
  const isLive = connection === 'connected' && !error;

  const catchUp = useEffectEvent(() => reload());
  useEffect(() => {
    if (isLive) catchUp();
    const timer = setInterval(() => catchUp(), isLive ? REFRESH_MS : POLL_MS);
    return () => clearInterval(timer);
  }, [isLive]);
}
