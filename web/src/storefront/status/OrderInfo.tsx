import { isCoveredByCoupon } from '../../shared/format/adjustments';
import { orderTypeLabels, paymentMethodLabels } from '../../shared/format/labels';
import { formatDateTime } from '../../shared/format/time';
import { compare } from '../../shared/quantity/decimal';
import { Card } from '../../shared/ui/Card';
import { ReceiptLines } from '../receipt/ReceiptLines';
import { Totals } from '../receipt/Totals';
import type { StatusOrderFragment } from './status.generated';
import styles from './Status.module.css';
import { isRequest } from './statusTexts';

export function OrderInfo({ order }: { order: StatusOrderFragment }) {
  const payment = paymentMethodLabels[order.paymentMethod];
  const paid = compare(order.dueOnHandover, '0') > 0 ? 'teilweise bezahlt' : 'bezahlt';
  const standing = order.isPaid ? `${payment}, ${paid}` : payment;
  const facts = [
    ['Bestellnummer', order.uid],
    ['Bestellt am', `${formatDateTime(order.createdAt, order.branch.timeZone)} Uhr`],
    ['Bestellart', orderTypeLabels[order.type]],
    ['Tisch', order.tableIdentifier],
    ['Liefergebiet', order.deliveryArea],
    ['Zahlungsart', isCoveredByCoupon(order.pricing) ? 'Nichts zu bezahlen' : standing],
    ['Spende an', order.donateeName],
  ];

  return (
    <Card title={isRequest(order) ? 'Ihre Anfrage' : 'Ihre Bestellung'}>
      <ReceiptLines lines={order.items} currency={order.currency} />
      <Totals
        showsTaxes
        pricing={order.pricing}
        currency={order.currency}
        isDelivery={order.type === 'DELIVERY'}
      />
      <dl className={styles.facts}>
        {facts.map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </Card>
  );
}
