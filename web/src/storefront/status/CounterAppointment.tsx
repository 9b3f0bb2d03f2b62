import { useMutation } from '@apollo/client/react';
import { formatAppointment } from '../../shared/format/time';
import { Button } from '../../shared/ui/Button';
import { Card } from '../../shared/ui/Card';
import { Notice } from '../../shared/ui/Notice';
import {
  CounterAppointmentAcceptDocument,
  CounterAppointmentDeclineDocument,
  type StatusOrderFragment,
} from './status.generated';
import styles from './Status.module.css';
import { useOrderAction } from './useOrderAction';

interface CounterAppointmentProps {
  order: StatusOrderFragment;
  proposal: string;
}

/** The branch's proposal of another time, to accept or decline. */
export function CounterAppointment({ order, proposal }: CounterAppointmentProps) {
  const variables = { uid: order.uid, hash: order.hash };
  const [accept, accepting] = useMutation(CounterAppointmentAcceptDocument, { variables });
  const [decline, declining] = useMutation(CounterAppointmentDeclineDocument, { variables });
  const { run, error } = useOrderAction('Bestellstatus konnte nicht geändert werden.');

  return (
    <Card title="Neuer Terminvorschlag" className={styles.prompt}>
      <p>Ihren Wunschtermin können wir leider nicht einhalten. Passt Ihnen dieser?</p>
      <strong className={styles.proposal}>
        {formatAppointment(proposal, order.branch.timeZone)}
      </strong>
      {error && <Notice tone="error">{error}</Notice>}
      <div className={styles.actions}>
        <Button
          isBusy={accepting.loading}
          onClick={() => run(async () => (await accept()).data?.orderCounterAppointmentAccept)}
        >
          Termin bestätigen
        </Button>
        <Button
          variant="danger"
          isBusy={declining.loading}
          onClick={() => run(async () => (await decline()).data?.orderCounterAppointmentDecline)}
        >
          Ablehnen und stornieren
        </Button>
      </div>
    </Card>
  );
}
