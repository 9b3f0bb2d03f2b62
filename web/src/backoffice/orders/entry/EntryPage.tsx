import { skipToken, useApolloClient, useQuery } from '@apollo/client/react';
import { useState, type KeyboardEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { useErrorEntry } from '../../../shared/api/errorEntries';
import { hasErrorCode } from '../../../shared/api/errors';
import { mutate } from '../../../shared/api/mutate';
import { randomKey } from '../../../shared/api/randomKey';
import { refetchQuietly } from '../../../shared/api/refetch';
import { readZipCode } from '../../../shared/delivery/zipCodes';
import { Notice } from '../../../shared/ui/Notice';
import { useStoreChanged } from '../../../staff/app/useStoreChanged';
import { BoardAlarm } from '../../board/BoardAlarm';
import { useBoardBranch } from '../../board/useBoardBranch';
import { BranchField } from '../../kit/fields/BranchField';
import { TextAreaField } from '../../kit/fields/TextField';
import { Form } from '../../kit/form/Form';
import { LeaveGuard, UNGUARDED } from '../../kit/form/LeaveGuard';
import { useForm } from '../../kit/form/useForm';
import { Card } from '../../kit/page/Card';
import { notify } from '../../kit/page/feedback';
import { Columns, Page } from '../../kit/page/Page';
import { Empty } from '../../kit/page/PageStates';
import { failureOf } from '../../kit/resource/resource';
import { useStaff, type StaffBranch } from '../../session/staff';
import { customerInput } from '../customer';
import { CustomerFields } from '../CustomerFields';
import { orders } from '../resource';
import { cartOf, destinationOf, newEntry } from './entry';
import {
  OrderEnterDocument,
  OrderEntryBranchDocument,
  OrderEntryQuoteDocument,
} from './entry.generated';
import { EntryHandover } from './EntryHandover';
import { EntryLines } from './EntryLines';
import { EntrySummary } from './EntrySummary';

export function EntryPage() {
  const { branches } = useStaff();
  const [onBoard] = useBoardBranch();
  const first = onBoard ?? branches[0];
  return (
    <Page title="Telefonbestellung" back={{ to: orders.path, label: orders.plural }}>
      <BoardAlarm />
      {first ? (
        <EntryForm first={first} />
      ) : (
        <Card>
          <Empty icon={orders.icon} title="Keine Filiale">
            Bestellungen können Sie erfassen, sobald Sie einer Filiale zugeordnet sind.
          </Empty>
        </Card>
      )}
    </Page>
  );
}

/** Enter alone must not place half an order. A dialog's form keeps its own Enter. */
function submitOnControlEnter(event: KeyboardEvent<HTMLElement>) {
  const form = event.currentTarget.querySelector('form');
  const { target } = event;
  if (event.key !== 'Enter' || !(target instanceof Node) || !form?.contains(target)) return;
  const isShortcut = event.ctrlKey || event.metaKey;
  if (isShortcut || target instanceof HTMLInputElement) event.preventDefault();
  if (isShortcut) form.requestSubmit();
}

function EntryForm({ first }: { first: StaffBranch }) {
  const client = useApolloClient();
  const navigate = useNavigate();
  const { branches, shop } = useStaff();
  const [branch, setBranch] = useState(first);
  // Lets the server recognise an order that is sent again after a dropped connection.
  const [idempotencyKey] = useState(randomKey);
  const form = useForm(() => newEntry(first));

  const branchQuery = useQuery(OrderEntryBranchDocument, {
    variables: { identifier: branch.identifier },
    fetchPolicy: 'no-cache',
  });
  useErrorEntry(branchQuery, 'Filiale konnte nicht geladen werden.');
  const offered = branchQuery.data?.storeBranch;
  const cart = cartOf(form.value, branch.identifier, offered);
  const isDelivery = cart.type === 'DELIVERY';

  const zipCode = readZipCode(destinationOf(form.value));
  const quoting = useQuery(
    OrderEntryQuoteDocument,
    offered ? { variables: { input: { ...cart, zipCode } }, fetchPolicy: 'no-cache' } : skipToken,
  );
  useErrorEntry(quoting, 'Die Summe konnte nicht berechnet werden.');
  useStoreChanged(() => {
    if (offered) void refetchQuietly(quoting);
  });
  const quote = quoting.data?.quote;

  function changeBranch(id: string | null) {
    setBranch(branches.find((own) => own.id === id) ?? branch);
    form.update((values) => ({
      ...values,
      deliveryArea: null,
      tableId: null,
      paymentMethod: null,
    }));
  }

  async function enter() {
    const { customer, comment, tableId, paymentMethod, outcome } = form.value;
    const input = {
      ...cart,
      ...{ comment, tableId, paymentMethod, idempotencyKey },
      customer: customerInput(customer),
      isConfirmed: outcome === 'confirmed',
      isQuotation: outcome === 'quotation',
      expectedTotal: quote?.pricing.payable,
    };
    try {
      const { order } = await mutate(client, OrderEnterDocument, { input });
      notify('Bestellung erfasst');
      await navigate(`${orders.path}/${order?.id ?? ''}`, UNGUARDED);
    } catch (error) {
      if (hasErrorCode(error, 'TOTAL_CHANGED')) await quoting.refetch();
      throw error;
    }
  }

  const summary = (
    <EntrySummary
      {...{ form, isDelivery }}
      quote={quote ?? quoting.previousData?.quote}
      currency={shop.currency}
      branch={branch.identifier}
    />
  );
  return (
    <div role="presentation" onKeyDown={submitOnControlEnter}>
      <LeaveGuard isDirty={form.isDirty} />
      <Form form={form} failure={failureOf(orders, 'create')} onSubmit={enter}>
        {offered === null && (
          <Notice tone="warning">
            „{branch.name}“ ist nicht öffentlich und nimmt daher keine Bestellungen an.
          </Notice>
        )}
        <Columns aside={summary}>
          <EntryHandover
            {...{ form, cart, offered }}
            timeZone={branch.timeZone}
            branchField={
              branches.length > 1 && <BranchField field={{ value: branch.id, set: changeBranch }} />
            }
          />
          <EntryLines
            field={form.at('items')}
            branch={branch.identifier}
            appointment={cart.appointment}
            currency={shop.currency}
            quoted={quote?.lines}
          />
          <Card title="Kontakt">
            <CustomerFields
              field={form.at('customer')}
              hasAddress={isDelivery}
              isDelivery={isDelivery}
            />
            <TextAreaField field={form.at('comment')} label="Kommentar" minRows={2} />
          </Card>
        </Columns>
      </Form>
    </div>
  );
}
