import { IconCheck } from '@tabler/icons-react';
import type { OrderState } from '../../shared/api/schema.generated';
import { orderStateLabel } from '../../shared/format/labels';
import { formatTime } from '../../shared/format/time';
import type { StatusOrderFragment } from './status.generated';
import styles from './Timeline.module.css';

const states: OrderState[] = ['AWAITING_CONFIRMATION', 'CONFIRMED', 'IN_DELIVERY', 'COMPLETED'];

/** The four stages of an order that is on its way, with the times known so far. */
export function Timeline({ order }: { order: StatusOrderFragment }) {
  const current = states.indexOf(order.state);
  const stages = [
    { label: 'Bestätigung', at: order.confirmedAt },
    { label: 'Zubereitung', at: null },
    { label: orderStateLabel('IN_DELIVERY', order.type), at: order.readyAt },
    { label: orderStateLabel('COMPLETED', order.type), at: order.closedAt },
  ];

  return (
    <ol aria-label="Verlauf" className={styles.timeline}>
      {stages.map(({ label, at }, index) => {
        const isDone = index < current || order.state === 'COMPLETED';
        return (
          <li
            key={label}
            aria-current={index === current ? 'step' : undefined}
            className={isDone ? styles.done : undefined}
          >
            <span className={styles.dot}>
              {isDone && <IconCheck role="img" aria-label="Erledigt:" />}
            </span>
            <span className={styles.label}>{label}</span>
            {at && <time dateTime={at}>{formatTime(at, order.branch.timeZone)} Uhr</time>}
          </li>
        );
      })}
    </ol>
  );
}
