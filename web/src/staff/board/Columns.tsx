import { useState, type ReactNode } from 'react';
import { waitsForCustomer } from '../orders/actions';
import styles from './Board.module.css';
import type { BoardOrderFragment as Order } from './desk.generated';

const columns = [
  {
    id: 'AWAITING_CONFIRMATION',
    title: 'Neu',
    empty: 'Neue Bestellungen erscheinen hier von selbst.',
  },
  { id: 'CONFIRMED', title: 'In Arbeit', empty: 'Gerade ist nichts zuzubereiten.' },
  { id: 'IN_DELIVERY', title: 'Bereit', empty: 'Nichts wartet auf die Übergabe.' },
  { id: 'UPCOMING', title: 'Vorbestellt', empty: 'Keine Vorbestellungen.' },
] as const;

type ColumnId = (typeof columns)[number]['id'];

const isUnanswered = (order: Order) =>
  order.state === 'AWAITING_CONFIRMATION' && !waitsForCustomer(order);

/** Missed and then unanswered orders come first; within those, the one due first. */
function ordersIn(column: ColumnId, orders: readonly Order[]): Order[] {
  const urgency = (order: Order) => Number(order.isMissed) + Number(isUnanswered(order));
  return orders
    .filter((order) => (order.isUpcoming ? 'UPCOMING' : order.state) === column)
    .sort((a, b) => urgency(b) - urgency(a));
}

interface ColumnsProps {
  orders: readonly Order[];
  isKitchen: boolean;
  card: (order: Order) => ReactNode;
}

/** Side by side where there is room, and else one at a time. */
export function Columns({ orders, isKitchen, card }: ColumnsProps) {
  const [chosen, setChosen] = useState<ColumnId>(isKitchen ? 'CONFIRMED' : 'AWAITING_CONFIRMATION');
  const filled = columns.map((column) => ({ ...column, orders: ordersIn(column.id, orders) }));
  return (
    <>
      <div role="group" aria-label="Spalte" className={styles.tabs}>
        {filled.map(({ id, title, orders }) => (
          <button key={id} type="button" aria-pressed={id === chosen} onClick={() => setChosen(id)}>
            <Count orders={orders} /> {title}
          </button>
        ))}
      </div>
      <div className={styles.columns} data-kitchen={isKitchen || undefined}>
        {filled.map(({ id, title, empty, orders }) => (
          <section
            key={id}
            aria-label={title}
            className={styles.column}
            data-column={id}
            data-chosen={id === chosen || undefined}
            data-empty={orders.length === 0 || undefined}
          >
            <h2>
              {title} <Count orders={orders} />
            </h2>
            {orders.length === 0 ? (
              <p className={styles.empty}>{empty}</p>
            ) : (
              <div className={styles.cards}>{orders.map(card)}</div>
            )}
          </section>
        ))}
      </div>
    </>
  );
}

function Count({ orders }: { orders: Order[] }) {
  return (
    <span className={styles.count} data-waiting={orders.some(isUnanswered) || undefined}>
      {orders.length}
    </span>
  );
}
