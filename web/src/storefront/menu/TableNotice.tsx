import { IconToolsKitchen2 } from '@tabler/icons-react';
import { excerpt } from '../../shared/format/text';
import { Notice } from '../../shared/ui/Notice';
import type { BranchCart } from '../cart/useCart';
import { servesTables, useTableLink } from './useTableLink';

/** Says which table the order goes to, or why a scanned code did not choose one. */
export function TableNotice({ cart }: { cart: BranchCart }) {
  const refused = useTableLink(cart);
  const table = cart.branch.tables.find(({ id }) => id === cart.tableId);

  if (table && cart.type === 'DINE_IN' && servesTables(cart)) {
    return (
      <Notice tone="success" role="status" icon={<IconToolsKitchen2 />}>
        Sie bestellen an Tisch {table.identifier}.
      </Notice>
    );
  }
  if (refused === undefined) return null;
  return servesTables(cart) ? (
    <Notice tone="warning" role="alert" title={`Tisch „${excerpt(refused, 24)}“ kennen wir nicht.`}>
      Bitte wählen Sie Ihren Tisch beim Bestellen aus oder fragen Sie unser Personal.
    </Notice>
  ) : (
    <Notice
      tone="warning"
      role="alert"
      title="Bestellungen an den Tisch sind hier derzeit nicht möglich."
    >
      Bitte wenden Sie sich an unser Personal.
    </Notice>
  );
}
