import { useQuery } from '@apollo/client/react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { refetchQuietly } from '../../shared/api/refetch';
import { LoadState } from '../../shared/shop/LoadState';
import { ShopContext } from '../../shared/shop/ShopContext';
import { OfflinePage } from '../pwa/Offline';
import { useIsOnline } from '../pwa/useIsOnline';
import { ShopDocument } from './App.generated';
import { Theme } from './Theme';

/** Keeps 'Geöffnet bis' true on a page that stays open. */
const REFRESH_INTERVAL_MS = 60_000;

/** Shows its children once the settings have loaded, and keeps them through later failures. */
export function ShopProvider({ isKiosk, children }: { isKiosk: boolean; children: ReactNode }) {
  const isOnline = useIsOnline();
  const query = useQuery(ShopDocument, {
    pollInterval: REFRESH_INTERVAL_MS,
    skipPollAttempt: () => document.hidden || !navigator.onLine,
  });
  const data = query.data ?? query.previousData;
  const shop = useMemo(() => data && { ...data, isKiosk }, [data, isKiosk]);

  const { refetch } = query;
  useEffect(() => {
    const refresh = () => void refetchQuietly({ refetch });
    window.addEventListener('online', refresh);
    return () => window.removeEventListener('online', refresh);
  }, [refetch]);

  if (!shop) return <main>{isOnline ? <LoadState query={query} /> : <OfflinePage />}</main>;
  return (
    <ShopContext value={shop}>
      <Theme />
      {children}
    </ShopContext>
  );
}
