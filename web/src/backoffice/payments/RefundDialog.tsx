import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { RefusedError, unwrap } from '../../shared/api/errors';
import { randomKey } from '../../shared/api/randomKey';
import { formatMoney } from '../../shared/format/money';
import { compare } from '../../shared/quantity/decimal';
import { MoneyField } from '../kit/fields/NumberFields';
import { TextField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { notify } from '../kit/page/feedback';
import { refetchScreen } from '../kit/resource/resource';
import { OrderRefundDocument, type OrderLedgerFragment } from './payments.generated';

interface RefundDialogProps {
  order: OrderLedgerFragment;
  onClose: () => void;
}

export function RefundDialog({ order, onClose }: RefundDialogProps) {
  const client = useApolloClient();
  const form = useForm<{ amount: string | null; reason: string }>({
    amount: compare(order.overpaid, '0') > 0 ? order.overpaid : order.refundable,
    reason: '',
  });
  // Sending again after a lost answer must not pay twice.
  const [idempotencyKey, setKey] = useState(randomKey);
  const format = (amount: string) => formatMoney(amount, order.currency);

  async function refund() {
    const { amount, reason } = form.value;
    // The server would take a missing amount for all of it.
    if (amount === null) {
      throw new RefusedError([{ field: 'amount', message: 'Bitte geben Sie einen Betrag an.' }]);
    }
    const { data } = await client.mutate({
      mutation: OrderRefundDocument,
      variables: { id: order.id, input: { amount, reason, idempotencyKey } },
    });
    void refetchScreen(client);
    const hasFailed = data?.result.errors.some(({ code, field }) => code === 'CONFLICT' && !field);
    if (hasFailed) setKey(randomKey());
    unwrap(data?.result);
    notify(`Erstattung über ${format(amount)} veranlasst`);
  }

  return (
    <FormDialog
      form={form}
      title="Geld erstatten"
      submitLabel={form.value.amount ? `${format(form.value.amount)} erstatten` : 'Erstatten'}
      failure="Die Erstattung konnte nicht veranlasst werden."
      isDestructive
      onSubmit={refund}
      onClose={onClose}
    >
      <MoneyField
        field={form.at('amount')}
        label="Betrag"
        description={`Höchstens ${format(order.refundable)}. Eine Erstattung lässt sich nicht zurücknehmen.`}
        required
        data-autofocus
      />
      <TextField
        field={form.at('reason')}
        label="Grund"
        description="Nur für Ihr Team sichtbar."
        maxLength={500}
      />
    </FormDialog>
  );
}
