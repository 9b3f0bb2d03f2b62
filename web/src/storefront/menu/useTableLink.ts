import { useEffect, useEffectEvent } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { BranchCart } from '../cart/useCart';

/** Seats a guest who came by a table's QR code, `/store/{branch}?table={number}`. */
export function useTableLink(cart: BranchCart) {
  const [params, setParams] = useSearchParams();
  const number = params.get('table');

  const seat = useEffectEvent(() => {
    const table = cart.branch.tables.find(({ identifier }) => identifier === number);
    if (table) cart.update({ type: 'DINE_IN', tableId: table.id });
    // Left in the address, it would undo the guest's later choices at each reload.
    setParams({}, { replace: true });
  });
  useEffect(() => {
    if (number !== null) seat();
  }, [number]);
}
