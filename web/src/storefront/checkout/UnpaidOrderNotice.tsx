import { useQuery } from '@apollo/client/react';
import { formatMoney } from '../../shared/format/money';
import { AnchorButton, LinkButton } from '../../shared/ui/Button';
import { Notice } from '../../shared/ui/Notice';
import { StatusDocument } from '../status/status.generated';
import { isAborted } from '../status/statusTexts';

/** For a customer who has come back from a payment page by some other way than its own buttons. */
export function UnpaidOrderNotice({ link }: { link: { uid: string; hash: string } }) {
  // A failure needs no message, because submitting asks again.
  const order = useQuery(StatusDocument, { variables: link, fetchPolicy: 'network-only' }).data
    ?.storeOrder;
  if (!order || isAborted(order)) return null;

  const total = formatMoney(order.pricing.payable, order.currency);
  if (order.paymentRedirectUrl) {
    const resume = (
      <AnchorButton href={order.paymentRedirectUrl} rel="noreferrer" size="sm">
        Zahlung fortsetzen
      </AnchorButton>
    );
    return (
      <Notice role="status" title="Warten auf Zahlung" action={resume}>
        Ihre Bestellung über {total} ist noch nicht bezahlt. Wenn Sie hier neu abschicken, verfällt
        sie.
      </Notice>
    );
  }
  const show = (
    <LinkButton to={`/status/${order.uid}/${order.hash}`} size="sm">
      Bestellung ansehen
    </LinkButton>
  );
  return (
    <Notice role="status" tone="warning" title="Bereits bestellt" action={show}>
      Ihre Zahlung über {total} {order.isPaid ? 'ist eingegangen' : 'wird noch geprüft'}.
    </Notice>
  );
}
