import { useApolloClient } from '@apollo/client/react';
import { useState, type ComponentProps } from 'react';
import { hasErrorCode, RefusedError, unwrap } from '../../shared/api/errors';
import { FormDialog } from '../kit/form/FormDialog';
import { notify } from '../kit/page/feedback';
import { failureOf } from '../kit/resource/resource';
import type { OrderResultFragment } from './editing.generated';
import { OrderRecordDocument } from './orders.generated';
import { orders } from './resource';

const CHANGED_MEANWHILE =
  'Die Bestellung wurde inzwischen geändert, daher ist noch nichts gespeichert. ' +
  'Bitte prüfen Sie Ihre Eingaben und versuchen Sie es erneut.';

interface Revision {
  id: string;
  revision: number;
}

type Props = Omit<ComponentProps<typeof FormDialog>, 'onSubmit' | 'failure'> & {
  order: Revision;
  success: string;
  send: (from: Revision) => Promise<{ data?: { result: OrderResultFragment } }>;
};

/** Changes an order as it was when the dialog opened. After a colleague's change it asks again. */
export function OrderFormDialog({ order, success, send, ...dialog }: Props) {
  const client = useApolloClient();
  const { id } = order;
  const [revision, setRevision] = useState(order.revision);

  async function submit() {
    try {
      unwrap((await send({ id, revision })).data?.result);
    } catch (error) {
      if (!hasErrorCode(error, 'STALE')) throw error;
      const { data } = await client.query({
        query: OrderRecordDocument,
        variables: { id },
        fetchPolicy: 'network-only',
      });
      setRevision(data?.order?.revision ?? revision);
      throw new RefusedError([{ message: CHANGED_MEANWHILE }]);
    }
    notify(success);
  }

  return <FormDialog {...dialog} failure={failureOf(orders, 'update')} onSubmit={submit} />;
}
