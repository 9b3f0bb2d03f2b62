import { Button, LinkButton } from '../../shared/ui/Button';
import { Notice } from '../../shared/ui/Notice';
import { menuPath } from '../app/paths';
import styles from './CartContents.module.css';
import type { BranchCart } from './useCart';
import type { Quote } from './useQuote';

export const outOfArea = (quote?: Quote) =>
  quote?.errors.find(({ code }) => code === 'OUT_OF_AREA');

/** Says that the postcode lies outside the delivery areas, and leads to each alternative. */
export function OutOfAreaNotice({ cart, quote }: { cart: BranchCart; quote?: Quote }) {
  const refusal = outOfArea(quote);
  if (!refusal) return null;
  return (
    <Notice tone="warning" role="status">
      {refusal.message}
      <div className={styles.alternatives}>
        {cart.branch.orderTypes.some(({ type }) => type === 'TAKEAWAY') && (
          <Button size="sm" variant="secondary" onClick={() => cart.update({ type: 'TAKEAWAY' })}>
            Selbst abholen
          </Button>
        )}
        {quote?.alternativeBranches.map(({ identifier, name }) => (
          <LinkButton key={identifier} size="sm" variant="secondary" to={menuPath(identifier)}>
            {name}
          </LinkButton>
        ))}
      </div>
    </Notice>
  );
}
