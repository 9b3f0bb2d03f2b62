import { useEffect, useState } from 'react';
import { cartStore } from '../cart/cartStore';
import { migrateLines } from '../cart/migration';
import type { MenuProductFragment } from './menu.generated';

/** Checks the cart against every menu that arrives, and keeps the names of what had to go. */
export function useCartMigration(
  branch: string,
  products: ReadonlyMap<string, MenuProductFragment> | undefined,
) {
  const [removedNames, setRemovedNames] = useState<string[]>([]);

  useEffect(() => {
    const store = cartStore(branch);
    if (!products || store.get().lines.length === 0) return;
    const { kept, removed } = migrateLines(store.get().lines, products);
    store.set({ ...store.get(), lines: kept });
    const names = removed.map(({ product }) => product.name);
    if (names.length > 0) setRemovedNames((earlier) => [...new Set([...earlier, ...names])]);
  }, [branch, products]);

  return { removedNames, dismiss: () => setRemovedNames([]) };
}
