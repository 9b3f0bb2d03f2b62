import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { LOAD_FAILURE } from '../../shared/api/errors';
import { Badge } from '../../shared/ui/Badge';
import { Card } from '../kit/page/Card';
import { Row, Rows } from '../kit/page/Rows';
import { entryTitle, stateBadges } from './labels';
import { PaymentAlertsDocument } from './payments.generated';

/** All that can be wrong with a payment that has succeeded. */
const overpaidBadge = { label: 'Rest zu erstatten', tone: 'warning' } as const;

/** Stays on the start page for as long as a payment needs someone. */
export function PaymentAlerts() {
  const query = useQuery(PaymentAlertsDocument, {
    fetchPolicy: 'network-only',
    pollInterval: 60_000,
  });
  useErrorEntry(query, LOAD_FAILURE);
  const alerts = (query.data ?? query.previousData)?.paymentAlerts;
  if (!alerts?.length) return null;

  return (
    <Card title="Zahlungen, die Sie prüfen sollten">
      <Rows>
        {alerts.map((payment) => {
          const { order } = payment;
          const { label, tone } =
            payment.state === 'SUCCEEDED' ? overpaidBadge : stateBadges[payment.state];
          return (
            <Row
              key={payment.id}
              icon={<IconAlertTriangle size={20} />}
              title={
                <>
                  {entryTitle(payment)} <Badge tone={tone}>{label}</Badge>
                </>
              }
              action={
                <Button
                  component={Link}
                  to={`/orders/${order.id}`}
                  variant="default"
                  size="xs"
                  aria-label={`Bestellung ${order.uid} öffnen`}
                >
                  Öffnen
                </Button>
              }
            >
              Bestellung {order.uid} · {order.branch.name}
              <div>{payment.failure}</div>
            </Row>
          );
        })}
      </Rows>
    </Card>
  );
}
