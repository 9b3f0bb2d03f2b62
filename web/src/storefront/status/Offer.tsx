import { useMutation } from '@apollo/client/react';
import { sumText } from '../../shared/format/money';
import { formatAppointment } from '../../shared/format/time';
import { Button } from '../../shared/ui/Button';
import { Card } from '../../shared/ui/Card';
import { Notice } from '../../shared/ui/Notice';
import {
  OfferAcceptDocument,
  OfferDeclineDocument,
  type StatusOrderFragment,
} from './status.generated';
import styles from './Status.module.css';
import { useOrderAction } from './useOrderAction';

/** The branch's answer to a request for a quotation, to accept or decline. */
export function Offer({ order }: { order: StatusOrderFragment }) {
  const { uid, hash, pricing, appointment } = order;
  const [accept, accepting] = useMutation(OfferAcceptDocument, {
    variables: { uid, hash, expectedTotal: pricing.payable },
  });
  const [decline, declining] = useMutation(OfferDeclineDocument, { variables: { uid, hash } });
  const { run, error } = useOrderAction('Bestellstatus konnte nicht geändert werden.');

  return (
    <Card title="Unser Angebot" className={styles.prompt}>
      {order.offerMessage && <p className={styles.offerMessage}>{order.offerMessage}</p>}
      <strong className={styles.proposal}>
        {sumText(pricing.payable, pricing, order.currency)}
      </strong>
      <p>
        {appointment && `Termin: ${formatAppointment(appointment, order.branch.timeZone)}. `}
        Mit der Annahme bestellen Sie zahlungspflichtig. Bezahlt wird bei der Übergabe.
      </p>
      {error && <Notice tone="error">{error}</Notice>}
      <div className={styles.actions}>
        <Button
          isBusy={accepting.loading}
          onClick={() => run(async () => (await accept()).data?.orderOfferAccept)}
        >
          Angebot annehmen
        </Button>
        <Button
          variant="danger"
          isBusy={declining.loading}
          onClick={() => run(async () => (await decline()).data?.orderOfferDecline)}
        >
          Angebot ablehnen
        </Button>
      </div>
    </Card>
  );
}
