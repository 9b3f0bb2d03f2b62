import { IconCash, IconCircleCheck } from '@tabler/icons-react';
import { adjustmentRows } from '../../shared/format/adjustments';
import { paymentMethodLabels } from '../../shared/format/labels';
import { sumText } from '../../shared/format/money';
import { compare } from '../../shared/quantity/decimal';
import type { BoardOrderFragment as Order } from './desk.generated';
import styles from './OrderCard.module.css';

export function isDue({ dueOnHandover, pricing }: Order): boolean {
  return (
    Boolean(pricing?.isProvisional) || (dueOnHandover !== null && compare(dueOnHandover, '0') > 0)
  );
}

function dueLabel({ state, isQuotation, isPaid, paymentMethod }: Order): string {
  if (isQuotation && state === 'AWAITING_CONFIRMATION') return 'Unverbindlich';
  return isPaid ? 'Restbetrag offen' : `${paymentMethodLabels[paymentMethod]} offen`;
}

/** Paid, or what to collect, with the coupon and tip in it. The kitchen gets no prices, and so nothing. */
export function CardPayment({ order }: { order: Order }) {
  const adjustments = order.pricing ? adjustmentRows(order.pricing, order.currency) : [];
  return (
    <>
      {adjustments.map(({ label, value }) => (
        <p key={label} className={styles.adjustment}>
          <span>{label}</span> <span>{value}</span>
        </p>
      ))}
      <Balance order={order} />
    </>
  );
}

function Balance({ order }: { order: Order }) {
  const { pricing, dueOnHandover, currency, paymentMethod } = order;
  if (!pricing || dueOnHandover === null) return null;

  if (!isDue(order)) {
    const isOnline = paymentMethod === 'STRIPE' || paymentMethod === 'DATATRANS';
    return (
      <p className={styles.payment} data-paid>
        <IconCircleCheck size={20} aria-hidden />
        <span>{isOnline ? 'Online bezahlt' : 'Nichts zu kassieren'}</span>
        <strong>{sumText(pricing.payable, pricing, currency)}</strong>
      </p>
    );
  }
  return (
    <p className={styles.payment}>
      <IconCash size={20} aria-hidden />
      <span>{dueLabel(order)}</span>
      <strong>{sumText(dueOnHandover, pricing, currency)}</strong>
    </p>
  );
}
