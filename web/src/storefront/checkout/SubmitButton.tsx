import type { SubmitAction } from '../../shared/api/schema.generated';
import { formatMoney } from '../../shared/format/money';
import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import { Notice } from '../../shared/ui/Notice';
import { Skeleton } from '../../shared/ui/Skeleton';
import type { BranchCart } from '../cart/useCart';
import type { QuoteState } from '../cart/useQuote';
import { totalText } from '../receipt/Totals';
import styles from './Checkout.module.css';
import { closedText } from './OrderTypeSection';

const labels: Record<SubmitAction, string> = {
  ORDER: 'Bestellung abschicken',
  PREORDER: 'Vorbestellung abschicken',
  QUOTATION: 'Angebotsanfrage abschicken',
};

const obligationLabels: Record<SubmitAction, string> = {
  ...labels,
  ORDER: 'Zahlungspflichtig bestellen',
  PREORDER: 'Zahlungspflichtig vorbestellen',
};

interface SubmitButtonProps {
  cart: BranchCart;
  quote: QuoteState;
  isSending: boolean;
}

/** The total once more, and the button; or the reason why there is none. */
export function SubmitButton({ cart, quote: { latest, hasFailed }, isSending }: SubmitButtonProps) {
  const { usePaymentObligationLabel, currency } = useShop().settings;
  if (!latest) return !hasFailed && <Skeleton height="6rem" />;
  if (!latest.submitAction) return <Notice tone="warning">{closedText(cart)}</Notice>;

  const label = (usePaymentObligationLabel ? obligationLabels : labels)[latest.submitAction];
  return (
    <>
      {latest.submitAction === 'QUOTATION' ? (
        <Notice>Sie erhalten von uns ein unverbindliches Angebot per E-Mail.</Notice>
      ) : (
        <p className={styles.amountDue}>
          <span>Zu bezahlen</span> <span>{totalText(latest.pricing, currency)}</span>
        </p>
      )}
      {latest.missingForMinimum && (
        <Notice tone="warning">
          Bis zum Mindestbestellwert fehlen noch {formatMoney(latest.missingForMinimum, currency)}.
        </Notice>
      )}
      <Button
        isBlock
        type="submit"
        size="lg"
        isBusy={isSending}
        disabled={latest.missingForMinimum !== null}
      >
        {isSending ? 'Verarbeiten...' : label}
      </Button>
    </>
  );
}
