import { adjustmentRows } from '../../shared/format/adjustments';
import { formatMoney, sumText } from '../../shared/format/money';
import { taxLabel } from '../../shared/format/number';
import { compare } from '../../shared/quantity/decimal';
import { useShop } from '../../shared/shop/ShopContext';
import { Skeleton } from '../../shared/ui/Skeleton';
import type { TotalsFragment } from './Totals.generated';
import styles from './Totals.module.css';

interface TotalsProps {
  /** Missing while it loads. */
  pricing?: TotalsFragment;
  isDelivery: boolean;
  /** An order's own currency; the shop's by default. */
  currency?: string;
  showsTaxes?: boolean;
}

export function totalText(pricing: TotalsFragment, currency: string): string {
  return sumText(pricing.payable, pricing, currency);
}

export function Totals({ pricing, isDelivery, showsTaxes, ...props }: TotalsProps) {
  const { settings } = useShop();
  const currency = props.currency ?? settings.currency;
  const feeText = (fee: string) =>
    compare(fee, '0') === 0 ? 'Kostenlos' : formatMoney(fee, currency);

  return (
    <div className={styles.totals}>
      <dl>
        <Row label="Zwischensumme" value={pricing && sumText(pricing.gross, pricing, currency)} />
        {isDelivery && (
          <Row label="Liefergebühr" value={pricing && feeText(pricing.deliveryGross)} />
        )}
        {pricing &&
          adjustmentRows(pricing, currency).map((row) => <Row key={row.label} {...row} />)}
        <Row
          label="Gesamt"
          value={pricing && totalText(pricing, currency)}
          className={styles.total}
        />
        {showsTaxes &&
          pricing?.taxes.map(({ rate, tax }) => (
            <Row
              key={rate}
              label={`inkl. ${taxLabel(rate)}`}
              value={formatMoney(tax, currency)}
              className={styles.note}
            />
          ))}
      </dl>
      {pricing?.isApproximate && (
        <p className={styles.note}>
          Preise mit „ca.“ oder „ab“ sind Grundpreise. Der Endpreis richtet sich nach der
          tatsächlichen Menge und Ausführung.
        </p>
      )}
      {pricing?.isProvisional && (
        <p className={styles.note}>
          Produkte mit Preis auf Anfrage fehlen noch in der Summe. Ihren endgültigen Preis erfahren
          Sie beim Abschluss der Bestellung.
        </p>
      )}
    </div>
  );
}

function Row({ label, value, className }: { label: string; value?: string; className?: string }) {
  return (
    <div className={className}>
      <dt>{label}</dt>
      <dd>{value ?? <Skeleton width="4rem" />}</dd>
    </div>
  );
}
