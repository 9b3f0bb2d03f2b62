import { useApolloClient, useMutation, useQuery } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { useState } from 'react';
import { attempt, useErrorEntry } from '../../shared/api/errorEntries';
import { LOAD_FAILURE, RefusedError } from '../../shared/api/errors';
import { formatMoney } from '../../shared/format/money';
import { compare } from '../../shared/quantity/decimal';
import { Notice } from '../../shared/ui/Notice';
import { Card } from '../kit/page/Card';
import { notify } from '../kit/page/feedback';
import { Rows } from '../kit/page/Rows';
import { refetchScreen } from '../kit/resource/resource';
import { useFollowOrder } from '../orders/useFollowOrder';
import { useStaff } from '../session/staff';
import { LedgerRow } from './LedgerRow';
import {
  OrderPaymentsDocument,
  OrderPaymentStatusUpdateDocument,
  type OrderLedgerFragment,
} from './payments.generated';
import { RefundDialog } from './RefundDialog';

/** A pending entry can change without its order, which is all that subscriptions tell of. */
const PENDING_POLL_MS = 10_000;

const isPositive = (amount: string) => compare(amount, '0') > 0;

/** An order's online payment and refunds. It shows nothing for an order without any. */
export function PaymentsCard({ orderId, revision }: { orderId: string; revision: number }) {
  const query = useQuery(OrderPaymentsDocument, {
    variables: { id: orderId },
    fetchPolicy: 'no-cache',
  });
  useErrorEntry(query, LOAD_FAILURE);
  const order = (query.data ?? query.previousData)?.order;
  const isPending = order?.payments.some(({ state }) => state === 'PENDING') ?? false;

  useFollowOrder(query, revision, isPending && PENDING_POLL_MS);

  return order?.payments.length ? <Ledger order={order} /> : null;
}

function Ledger({ order }: { order: OrderLedgerFragment }) {
  const { can } = useStaff();
  const [isRefunding, setRefunding] = useState(false);
  const format = (amount: string) => formatMoney(amount, order.currency);
  // Once the order is completed, the charge's own row tells of it until it is dealt with.
  const isToldBelow = order.payments.some(
    ({ kind, state, failure }) => kind === 'CHARGE' && state === 'SUCCEEDED' && failure !== '',
  );
  const isOverpaid = isPositive(order.overpaid);

  return (
    <Card title="Online-Zahlung">
      {isPositive(order.dueOnHandover) && (
        <Notice tone="warning" title={`${format(order.dueOnHandover)} bei der Übergabe kassieren`}>
          Die Summe ist seit der Zahlung gestiegen.
        </Notice>
      )}
      {isOverpaid && !isToldBelow && (
        <Notice tone="warning" title={`${format(order.overpaid)} zu erstatten`}>
          So viel wurde mehr bezahlt, als die Bestellung jetzt kostet.
        </Notice>
      )}
      <Rows>
        {order.payments.map((payment) => (
          <LedgerRow key={payment.id} payment={payment} timeZone={order.branch.timeZone} />
        ))}
      </Rows>
      <Group gap="xs">
        {can(['ROLE_MANAGER']) && isPositive(order.refundable) && (
          <Button variant={isOverpaid ? 'filled' : 'default'} onClick={() => setRefunding(true)}>
            Erstatten
          </Button>
        )}
        <RecheckButton id={order.id} />
      </Group>
      {isRefunding && <RefundDialog order={order} onClose={() => setRefunding(false)} />}
    </Card>
  );
}

function RecheckButton({ id }: { id: string }) {
  const client = useApolloClient();
  const [recheck, { loading }] = useMutation(OrderPaymentStatusUpdateDocument);
  const run = () =>
    attempt('Zahlungsstatus konnte nicht überprüft werden.', async () => {
      const { data } = await recheck({ variables: { id } });
      void refetchScreen(client);
      // The second error says why.
      const message = data?.result.errors.map((error) => error.message).join(' ');
      if (message) throw new RefusedError([{ message }]);
      notify('Zahlungsstatus überprüft');
    });
  return (
    <Button
      variant="default"
      leftSection={<IconRefresh size={16} />}
      loading={loading}
      onClick={() => void run()}
    >
      Zahlungsstatus prüfen
    </Button>
  );
}
