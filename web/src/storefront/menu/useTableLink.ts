import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { BranchCart } from '../cart/useCart';

export function servesTables({ branch }: BranchCart): boolean {
  return branch.orderTypes.some(({ isTableRequired }) => isTableRequired);
}

/**
 * Seats a guest who came by a table's QR code, `/store/{branch}?table={number}`. It returns the
 * number if that was not possible.
 */
export function useTableLink(cart: BranchCart): string | undefined {
  const [params, setParams] = useSearchParams();
  const [refused, setRefused] = useState<string>();
  const number = params.get('table');

  const seat = useEffectEvent((scanned: string) => {
    const table = cart.branch.tables.find(({ identifier }) => identifier === scanned);
    // An unknown table also ends an earlier choice, or the food would go to where the guest was.
    if (servesTables(cart)) cart.update({ type: 'DINE_IN', tableId: table?.id ?? null });
    setRefused(table && servesTables(cart) ? undefined : scanned);
    // Left in the address, it would undo the guest's later choices at each reload.
    setParams({}, { replace: true });
  });
  useEffect(() => {
    if (number) seat(number);
  }, [number]);
  return refused;
}
