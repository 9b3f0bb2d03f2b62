import { formatMoney } from '../../shared/format/money';
import { compare } from '../../shared/quantity/decimal';
import type { StatusOrderFragment } from './status.generated';
import { isAborted } from './statusTexts';

/** What the customer should know about money they have paid online. */
export function PaymentRemarks({ order }: { order: StatusOrderFragment }) {
  const { state, isPaid, isRefunded, paymentRedirectUrl, dueOnHandover, currency } = order;
  return (
    <>
      {state === 'AWAITING_PAYMENT' && !paymentRedirectUrl && (
        <p>Ihre Zahlung wird noch geprüft. Bitte zahlen Sie nicht noch einmal.</p>
      )}
      {isPaid && compare(dueOnHandover, '0') > 0 && (
        <p>
          Die Summe hat sich geändert. Bitte zahlen Sie {formatMoney(dueOnHandover, currency)} bei
          der Übergabe.
        </p>
      )}
      {isRefunded && <p>Wir haben eine Rückerstattung veranlasst.</p>}
      {!isRefunded && isPaid && isAborted(order) && <p>Sie erhalten Ihr Geld zurück.</p>}
    </>
  );
}
