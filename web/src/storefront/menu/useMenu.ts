import { useQuery } from '@apollo/client/react';
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { LOAD_FAILURE } from '../../shared/api/errors';
import { useShop } from '../../shared/shop/ShopContext';
import { cartStore } from '../cart/cartStore';
import { MenuDocument } from './menu.generated';

const CHECK_EVERY_MS = 10_000;
const RELOAD_AFTER_MS = 4 * 60 * 60 * 1000;

/** When each cached menu was loaded, and in what state the shop was. It outlives the page. */
const loads = new Map<string, { time: number; state: string }>();

/**
 * A branch's menu at the cart's appointment. It is loaded again when the shop's version moves,
 * after four hours, and when the branch opens or closes, since what is available tends to change then.
 */
export function useMenu(branch: string) {
  const { storeVersion } = useShop();
  const store = cartStore(branch);
  const at = useSyncExternalStore(store.subscribe, () => store.get().appointment);
  const query = useQuery(MenuDocument, { variables: { branch, at } });
  const menu = (query.data ?? query.previousData)?.storeMenu;

  // Without a menu to show, the page itself reports the failure.
  const failure = { error: menu && query.error, refetch: query.refetch };
  useErrorEntry(failure, LOAD_FAILURE);

  const key = query.data?.storeMenu ? `${branch} ${at}` : undefined;
  const reloadIfDue = useEffectEvent(() => {
    if (!key || !menu) return;
    const { openingStatus, deliveryStatus } = menu.branch;
    const openness = [openingStatus, deliveryStatus].map(({ state }) => state !== 'CLOSED');
    const state = [storeVersion, ...openness].join();
    const last = loads.get(key);
    if (last?.state === state && Date.now() - last.time < RELOAD_AFTER_MS) return;
    loads.set(key, { time: Date.now(), state });
    if (last) query.refetch().catch(() => loads.set(key, last));
  });
  useEffect(() => {
    reloadIfDue();
    const timer = setInterval(reloadIfDue, CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, [key, storeVersion]);

  return {
    /** Null for an unknown branch, undefined until it is loaded. */
    menu,
    /** False while the menu for an earlier appointment stands in. */
    isCurrent: query.data !== undefined,
    query,
  };
}
