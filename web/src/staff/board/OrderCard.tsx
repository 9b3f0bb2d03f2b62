import { IconMoped, IconPaperBag, IconToolsKitchen2 } from '@tabler/icons-react';
import { orderTypeLabels } from '../../shared/format/labels';
import { needsOffer, waitsForCustomer } from '../orders/actions';
import type { Question } from '../orders/OrderDialog';
import { CardActions } from './CardActions';
import { CardCustomer } from './CardCustomer';
import { CardLines } from './CardLines';
import { CardPayment } from './CardPayment';
import type { BoardOrderFragment as Order } from './desk.generated';
import styles from './OrderCard.module.css';
import { timerOf, whenText } from './timing';
import type { BoardModel } from './useBoard';

const typeIcons = { TAKEAWAY: IconPaperBag, DELIVERY: IconMoped, DINE_IN: IconToolsKitchen2 };

interface OrderCardProps {
  order: Order;
  board: BoardModel;
  now: number;
  href?: string;
  isCalling: boolean;
  onAsk: (question: Question) => void;
}

/** The line across a card's top, for an order that is not simply taking its course. */
function markOf(order: Order, now: number, isKitchen: boolean) {
  const { counterAppointment, branch } = order;
  if (counterAppointment) {
    const proposed = whenText(counterAppointment, branch.timeZone, now);
    return { tone: 'info', text: `${proposed} vorgeschlagen, Antwort offen` };
  }
  if (waitsForCustomer(order)) return { tone: 'info', text: 'Angebot gesendet, Antwort offen' };
  if (needsOffer(order)) {
    const text = 'Anfrage, Angebot fehlt';
    return order.isMissed
      ? { tone: 'error', text: `Verpasst: ${text}` }
      : { tone: 'warning', text };
  }
  if (order.isMissed) return { tone: 'error', text: 'Verpasst' };
  if (order.pricing?.isProvisional) return { tone: 'warning', text: 'Ein Preis fehlt noch' };
  if (order.state === 'AWAITING_CONFIRMATION' && (isKitchen || order.isUpcoming)) {
    return { tone: 'warning', text: 'Noch nicht bestätigt' };
  }
}

export function OrderCard({ order, board, now, href, isCalling, onAsk }: OrderCardProps) {
  const { appointment, branch, customer, tableIdentifier, type } = order;
  const { productData, customerData } = board.preferences;
  const number = `Nr. ${order.ticketNumber}`;
  const shownCustomer = customerData.isOn ? customer : null;
  const mark = markOf(order, now, board.isKitchen);
  const timer = timerOf(order, now);
  const TypeIcon = typeIcons[type];

  return (
    <article
      aria-label={[number, shownCustomer?.name].filter(Boolean).join(', ')}
      className={styles.card}
      data-missed={order.isMissed || undefined}
      data-calling={isCalling || undefined}
    >
      {mark && (
        <p className={styles.mark} data-tone={mark.tone}>
          {mark.text}
        </p>
      )}
      <div>
        <div className={styles.head}>
          <h3>{href ? <a href={href}>{number}</a> : number}</h3>
          <span className={styles.timer} data-tone={timer.tone}>
            {timer.text}
          </span>
        </div>
        <div className={styles.facts}>
          <span>
            <TypeIcon size={22} aria-hidden />
            {tableIdentifier ? `Tisch ${tableIdentifier}` : orderTypeLabels[type]}
          </span>
          <strong>{appointment ? whenText(appointment, branch.timeZone, now) : 'Sofort'}</strong>
        </div>
        {!board.branch && <div className={styles.minor}>{branch.name}</div>}
      </div>
      {productData.isOn && <CardLines lines={order.items} departmentId={board.departmentId} />}
      {order.comment && <p className={styles.comment}>{order.comment}</p>}
      {shownCustomer && <CardCustomer customer={shownCustomer} isDelivery={type === 'DELIVERY'} />}
      <CardPayment order={order} />
      <CardActions order={order} board={board} href={href} onAsk={onAsk} />
    </article>
  );
}
