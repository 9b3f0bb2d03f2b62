import { IconTruckDelivery } from '@tabler/icons-react';
import { formatMoney } from '../../shared/format/money';
import { fill } from '../../shared/format/text';
import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import { Notice } from '../../shared/ui/Notice';
import styles from './CartContents.module.css';
import type { BranchCart } from './useCart';
import type { Quote, QuoteState } from './useQuote';

const texts = {
  belowMinimum: 'Sie haben den Mindestbestellwert in Höhe von {amount} leider noch nicht erreicht.',
  freeFrom: 'Kostenlose Lieferung ab {amount}.',
  missing: 'Es fehlen noch {amount}.',
  needsZipCode: 'Geben Sie Ihre PLZ ein, um Liefergebühr und Mindestbestellwert zu sehen.',
  notSaved:
    'Ihr Browser kann den Warenkorb nicht speichern. Sie können trotzdem bestellen, solange Sie die Seite nicht neu laden.',
};

/** What stands between this cart and an order, or a better deal. */
export function CartNotices({ cart, quote }: { cart: BranchCart; quote: QuoteState }) {
  return (
    <>
      {cart.type === 'DELIVERY' && cart.destination?.zipCode === null && (
        <Notice role="status" icon={<IconTruckDelivery />}>
          {texts.needsZipCode}
        </Notice>
      )}
      {quote.latest && <DeliveryThreshold quote={quote.latest} />}
      {quote.hasFailed && (
        <Notice
          tone="error"
          action={
            <Button size="sm" onClick={quote.reload}>
              Erneut versuchen
            </Button>
          }
        >
          Die Summe konnte nicht berechnet werden. Ihr Warenkorb bleibt erhalten.
        </Notice>
      )}
      {!cart.isSaved && <Notice tone="warning">{texts.notSaved}</Notice>}
    </>
  );
}

function DeliveryThreshold({ quote }: { quote: Quote }) {
  const { currency } = useShop().settings;
  const say = (text: string, amount: string) =>
    fill(text, { amount: formatMoney(amount, currency) });

  if (quote.missingForMinimum && quote.minimumOrderValue) {
    return (
      <Notice tone="warning" role="status">
        {say(texts.belowMinimum, quote.minimumOrderValue)}{' '}
        <strong className={styles.missing}>{say(texts.missing, quote.missingForMinimum)}</strong>
      </Notice>
    );
  }
  if (quote.missingForFreeDelivery && quote.freeFromOrderValue) {
    return (
      <Notice role="status" icon={<IconTruckDelivery />}>
        {say(texts.freeFrom, quote.freeFromOrderValue)}{' '}
        <strong className={styles.missing}>
          {say(texts.missing, quote.missingForFreeDelivery)}
        </strong>
      </Notice>
    );
  }
  return null;
}
