import {
  IconChefHat,
  IconCircleCheck,
  IconCreditCard,
  IconHourglass,
  IconPaperBag,
  IconTruckDelivery,
  IconX,
} from '@tabler/icons-react';
import { EmbeddedSections } from '../../sections/EmbeddedSections';
import { useShop } from '../../shared/shop/ShopContext';
import { AnchorButton, LinkButton } from '../../shared/ui/Button';
import { classNames } from '../../shared/ui/classNames';
import { menuPath } from '../app/paths';
import { BUSY_TITLE, busyText } from '../appointment/throttleTexts';
import { PaymentRemarks } from './PaymentRemarks';
import type { StatusOrderFragment } from './status.generated';
import styles from './StatusHero.module.css';
import { heading, isAborted, message } from './statusTexts';

function iconOf({ state, type }: StatusOrderFragment) {
  if (state === 'AWAITING_PAYMENT') return <IconCreditCard />;
  if (state === 'AWAITING_CONFIRMATION') return <IconHourglass />;
  if (state === 'CONFIRMED') return <IconChefHat />;
  if (state === 'IN_DELIVERY')
    return type === 'DELIVERY' ? <IconTruckDelivery /> : <IconPaperBag />;
  return state === 'COMPLETED' ? <IconCircleCheck /> : <IconX />;
}

/** Where the order stands, at a glance. */
export function StatusHero({ order }: { order: StatusOrderFragment }) {
  const { thankYouBlock } = useShop().settings;
  const isAccepted = !isAborted(order) && order.state !== 'AWAITING_PAYMENT';
  const ownThanks = isAccepted && thankYouBlock;

  return (
    <div className={classNames(styles.hero, isAborted(order) && styles.aborted)}>
      <span className={styles.icon} aria-hidden>
        {iconOf(order)}
      </span>
      <h1 className={ownThanks ? 'visually-hidden' : undefined}>{heading(order)}</h1>
      {ownThanks && <EmbeddedSections content={ownThanks.content} />}
      <div role="status" className={styles.message}>
        <p>{message(order)}</p>
        {order.busyMinutes > 0 && (
          <p>
            {BUSY_TITLE} {busyText(order.busyMinutes)}
          </p>
        )}
        {order.rejectionMessage && <blockquote>{order.rejectionMessage}</blockquote>}
        <PaymentRemarks order={order} />
      </div>
      {isAccepted && order.ticketNumber !== null && (
        <p className={styles.ticket}>
          <span>Ticketnummer</span> <strong>{order.ticketNumber}</strong>
        </p>
      )}
      {order.state === 'AWAITING_PAYMENT' && order.paymentRedirectUrl && (
        <>
          <AnchorButton href={order.paymentRedirectUrl} rel="noreferrer">
            Zur Zahlung
          </AnchorButton>
          <LinkButton to={`${menuPath(order.branch.identifier)}/checkout`} variant="ghost">
            Anders bezahlen
          </LinkButton>
        </>
      )}
      {order.state === 'FAILED' && (
        <LinkButton to={`${menuPath(order.branch.identifier)}/checkout/error`}>
          Erneut versuchen
        </LinkButton>
      )}
    </div>
  );
}
