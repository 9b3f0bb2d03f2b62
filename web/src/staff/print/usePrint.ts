import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import { notify } from '../app/notify';
import { OrderPrintDocument, OrderTicketDocument } from './print.generated';
import { printSheet } from './printSheet';

/** Both ways to print an order. They report success and failure by themselves. */
export function usePrint() {
  const client = useApolloClient();
  const [isPrinting, setPrinting] = useState(false);

  async function run(print: () => Promise<void>) {
    setPrinting(true);
    await attempt('Beleg konnte nicht gedruckt werden.', print);
    setPrinting(false);
  }

  const printOnDevices = (id: string, deviceId?: string) =>
    run(async () => {
      await mutate(client, OrderPrintDocument, { id, deviceId });
      notify('Bon ist unterwegs zum Drucker');
    });

  const printInBrowser = (id: string, departmentIds?: readonly string[]) =>
    run(async () => {
      const { data } = await client.query({
        query: OrderTicketDocument,
        variables: { id, departmentIds: departmentIds && [...departmentIds] },
        fetchPolicy: 'no-cache',
      });
      if (!data?.orderTicket) throw new Error('The order is gone.');
      printSheet(data.orderTicket.lines);
    });

  return { printOnDevices, printInBrowser, isPrinting };
}
