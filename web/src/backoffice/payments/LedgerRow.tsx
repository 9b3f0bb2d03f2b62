import { Badge } from '../../shared/ui/Badge';
import { Row } from '../kit/page/Rows';
import { Timestamp } from '../kit/page/Timestamp';
import { AlertNotice } from './AlertNotice';
import { entryTitle, providerName, stateBadges } from './labels';
import type { LedgerEntryFragment } from './payments.generated';

interface LedgerRowProps {
  payment: LedgerEntryFragment;
  timeZone: string;
}

export function LedgerRow({ payment, timeZone }: LedgerRowProps) {
  const { label, tone } = stateBadges[payment.state];
  const isRefund = payment.kind === 'REFUND';
  const title = (
    <>
      {entryTitle(payment)} <Badge tone={tone}>{label}</Badge>
      {!isRefund && payment.mode !== 'LIVE' && <Badge tone="warning">Kein echtes Geld</Badge>}
    </>
  );
  return (
    <Row title={title}>
      <div>
        <Timestamp at={payment.createdAt} timeZone={timeZone} /> ·{' '}
        {isRefund ? payment.actor || 'Automatisch' : providerName(payment.provider)}
        {payment.providerReference && ` · ${payment.providerReference}`}
      </div>
      {payment.reason && <div>{payment.reason}</div>}
      {payment.alertedAt ? <AlertNotice payment={payment} /> : <div>{payment.failure}</div>}
    </Row>
  );
}
