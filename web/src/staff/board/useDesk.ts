import { useApolloClient } from '@apollo/client/react';
import { useNetwork } from '@mantine/hooks';
import { useCallback, useEffect, useRef, useState } from 'react';
import { defer, finalize, repeat, retry } from 'rxjs';
import { useConnectionState } from '../../shared/api/connection';
import { errorMessage, hasErrorCode } from '../../shared/api/errors';
import { learnServerTime, serverNow } from '../orders/serverTime';
import {
  DeskChangesDocument,
  DeskDocument,
  type BoardDeskFragment as Desk,
  type DeskChangesSubscription,
} from './desk.generated';

const POLL_MS = 10_000;
const RESUBSCRIBE_MS = 2_000;

/** `polling`: only the socket is down. `offline`: what is shown may be out of date. */
export type DeskStatus = 'connecting' | 'live' | 'polling' | 'offline';

export interface DeskFeed {
  desk?: Desk;
  status: DeskStatus;
  /** When the server was last heard from, by its clock. */
  heardAt: number;
  /** Why the server turns this screen away, such as a revoked key. */
  refusal?: string;
  reload: () => Promise<void>;
}

type Change = Partial<DeskChangesSubscription['change']>;

function applyChange(desk: Desk | undefined, change: Change): Desk | undefined {
  if (change.desk || !desk) return change.desk ?? undefined;
  const changedId = change.order?.id ?? change.removedOrderId;
  const orders = desk.orders.filter(({ id }) => id !== changedId).concat(change.order ?? []);
  orders.sort((a, b) => Date.parse(a.dueAt) - Date.parse(b.dueAt) || Number(a.id) - Number(b.id));
  return { ...desk, orders };
}

/**
 * The current orders. Every subscription starts with the whole desk, so reconnecting catches up by
 * itself; until then it is asked for every ten seconds.
 */
export function useDesk(branchId: string | null = null): DeskFeed {
  const client = useApolloClient();
  const [heard, setHeard] = useState<{ desk?: Desk; at: number }>({ at: 0 });
  const [failure, setFailure] = useState<unknown>();
  const [subscription, setSubscription] = useState<'starting' | 'open' | 'ended'>('starting');
  // Counts all that makes an answer on its way outdated.
  const version = useRef(0);

  const receive = useCallback((change: Change) => {
    version.current++;
    if (change.desk) learnServerTime(change.desk.now);
    setHeard(({ desk }) => ({ desk: applyChange(desk, change), at: serverNow() }));
    setFailure(undefined);
  }, []);

  const reload = useCallback(async () => {
    const asked = version.current;
    try {
      const { data } = await client.query({
        query: DeskDocument,
        variables: { branchId },
        fetchPolicy: 'no-cache',
        context: {
          queryDeduplication: false,
          fetchOptions: { signal: AbortSignal.timeout(POLL_MS) },
        },
      });
      if (version.current === asked) receive({ desk: data?.desk });
    } catch (error) {
      if (version.current === asked) setFailure(error);
    }
  }, [client, branchId, receive]);

  useEffect(() => {
    version.current++;
    const changes = defer(() =>
      client
        .subscribe({
          query: DeskChangesDocument,
          variables: { branchId },
          fetchPolicy: 'no-cache',
          // Joining a running subscription would miss the whole desk at its start.
          context: { queryDeduplication: false },
        })
        .pipe(finalize(() => setSubscription('ended'))),
    );
    const running = changes
      .pipe(retry({ delay: RESUBSCRIBE_MS }), repeat({ delay: RESUBSCRIBE_MS }))
      .subscribe(({ data }) => {
        if (!data) return;
        receive(data.change);
        setSubscription('open');
      });
    return () => {
      running.unsubscribe();
      setSubscription('starting');
    };
  }, [client, branchId, receive]);

  const socket = useConnectionState();
  const { online } = useNetwork();
  const isLive = subscription === 'open' && socket === 'connected' && online;
  useEffect(() => {
    if (isLive) return;
    void reload();
    const timer = setInterval(() => void reload(), POLL_MS);
    return () => clearInterval(timer);
  }, [isLive, online, reload]);

  function status(): DeskStatus {
    if (isLive) return 'live';
    if (failure) return 'offline';
    return subscription === 'starting' && socket !== 'disconnected' ? 'connecting' : 'polling';
  }

  return {
    desk: heard.desk,
    heardAt: heard.at,
    status: status(),
    refusal: hasErrorCode(failure, 'FORBIDDEN') ? errorMessage(failure) : undefined,
    reload,
  };
}
