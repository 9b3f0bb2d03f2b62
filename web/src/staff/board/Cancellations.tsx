import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import styles from './Cancellations.module.css';
import { CardLines } from './CardLines';
import { useChime } from './chime';
import {
  AcknowledgeCancellationDocument,
  type BoardOrderFragment as Order,
} from './desk.generated';
import { whenText } from './timing';
import { isMadeIn, type BoardModel } from './useBoard';

/** Cancelled orders stay in the kitchen's sight, and ring, until someone there has seen them. */
export function Cancellations({ board, now }: { board: BoardModel; now: number }) {
  const orders = (board.desk?.canceledOrders ?? []).filter(({ items }) =>
    items.some((line) => isMadeIn(line, board.departmentId)),
  );
  useChime(board.preferences.sound.isOn && orders.length > 0);
  if (orders.length === 0) return null;
  return (
    <section aria-label="Storniert" className={styles.cancellations}>
      {orders.map((order) => (
        <Cancellation key={order.id} order={order} board={board} now={now} />
      ))}
    </section>
  );
}

function Cancellation({ order, board, now }: { order: Order; board: BoardModel; now: number }) {
  const { id, ticketNumber, appointment, branch, items } = order;
  const client = useApolloClient();
  const [isBusy, setBusy] = useState(false);

  async function acknowledge() {
    setBusy(true);
    await attempt('Das Storno konnte nicht bestätigt werden.', async () => {
      await mutate(client, AcknowledgeCancellationDocument, { id });
      await board.afterChange();
    });
    setBusy(false);
  }

  return (
    <div role="alert" className={styles.cancellation}>
      <div className={styles.head}>
        <div>
          <h2>Nr. {ticketNumber} storniert</h2>
          Nicht zubereiten
          {appointment && `, war für ${whenText(appointment, branch.timeZone, now)}`}
        </div>
        <Button
          size="lg"
          variant="white"
          color="dark"
          loading={isBusy}
          onClick={() => void acknowledge()}
        >
          Verstanden
        </Button>
      </div>
      {board.preferences.productData.isOn && (
        <CardLines lines={items} departmentId={board.departmentId} />
      )}
    </div>
  );
}
