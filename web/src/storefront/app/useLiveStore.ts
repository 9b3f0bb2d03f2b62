import { useApolloClient } from '@apollo/client/react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useShop } from '../../shared/shop/ShopContext';

const STREAM_URL = `/graphql?query=${encodeURIComponent('subscription { storeChanged }')}`;
/** Every open page hears of a change at the same moment, so each waits a while of its own. */
const LONGEST_WAIT_MS = 2_000;
/** The menu follows the version by itself, as it also has to when it comes back from the cache. */
const followers = /^(CartQuote|Checkout|Appointment\w+|ContentPage|StartPage)$/;

/**
 * Keeps the page in step with the shop. A stream says when to load the shop again, and a new version
 * in that reloads the rest. Where no stream gets through, the shop's own polling does the same.
 */
export function useLiveStore() {
  const client = useApolloClient();
  const { storeVersion } = useShop();

  const reload = useEffectEvent((names: RegExp) => {
    const onQueryUpdated = ({ queryName = '' }) => names.test(queryName);
    // Each query reports its own failure.
    client.refetchQueries({ include: 'active', onQueryUpdated }).catch(() => undefined);
  });
  const catchUp = useEffectEvent((version?: string) => {
    if (version && version !== storeVersion) reload(/^Shop$/);
  });
  useEffect(() => followVersions(catchUp), []);

  const shownVersion = useRef(storeVersion);
  useEffect(() => {
    if (shownVersion.current !== storeVersion) reload(followers);
    shownVersion.current = storeVersion;
  }, [storeVersion]);
}

/** An EventSource needs no library. Hidden tabs close theirs, as HTTP/1.1 allows six to a host. */
function followVersions(onVersion: (version?: string) => void) {
  let stream: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function connect() {
    stream?.close();
    if (document.hidden) return;
    stream = new EventSource(STREAM_URL);
    stream.addEventListener('next', (event: MessageEvent<string>) => {
      const { data } = JSON.parse(event.data) as { data?: { storeChanged: string } | null };
      clearTimeout(timer);
      timer = setTimeout(onVersion, Math.random() * LONGEST_WAIT_MS, data?.storeChanged);
    });
  }

  connect();
  document.addEventListener('visibilitychange', connect);
  return () => {
    document.removeEventListener('visibilitychange', connect);
    clearTimeout(timer);
    stream?.close();
  };
}
