import { formatAppointment } from '../../shared/format/time';
import { useShop } from '../../shared/shop/ShopContext';
import { LinkButton } from '../../shared/ui/Button';
import { Card } from '../../shared/ui/Card';
import { Notice } from '../../shared/ui/Notice';
import { menuPath } from '../app/paths';
import { BranchContact } from '../home/BranchContact';
import { InstallPromotion } from '../install/InstallPromotion';
import { CounterAppointment } from './CounterAppointment';
import { Offer } from './Offer';
import { OrderInfo } from './OrderInfo';
import { Questionnaire } from './Questionnaire';
import { Reorder } from './Reorder';
import type { StatusOrderFragment } from './status.generated';
import styles from './Status.module.css';
import { StatusHero } from './StatusHero';
import { isAborted } from './statusTexts';
import { Timeline } from './Timeline';

interface StatusProps {
  order: StatusOrderFragment;
  /** True while changes cannot be fetched. */
  isStale?: boolean;
}

export function Status({ order, isStale }: StatusProps) {
  const { isKiosk } = useShop();
  const toMenu = menuPath(order.branch.identifier);
  return (
    <div className={styles.page}>
      <div className={styles.column}>
        {isStale && (
          <Notice tone="warning" role="status">
            Der Status kann gerade nicht aktualisiert werden. Wir versuchen es weiter.
          </Notice>
        )}
        <StatusHero order={order} />
        {isKiosk && (
          <LinkButton to={toMenu} size="lg">
            Neue Bestellung
          </LinkButton>
        )}
        {order.counterAppointment && (
          <CounterAppointment order={order} proposal={order.counterAppointment} />
        )}
        {order.hasOpenOffer && <Offer order={order} />}
        {order.canBeRated && <Questionnaire order={order} />}
        {order.questionnaireRating !== null && (
          <Notice tone="success" role="status">
            Vielen Dank für Ihre Bewertung!
          </Notice>
        )}
        {!isAborted(order) && (
          <Card title="Bestellstatus">
            {order.appointment && (
              <p className={styles.appointment}>
                {order.confirmedAt ? 'Termin' : 'Wunschtermin'}{' '}
                <strong>{formatAppointment(order.appointment, order.branch.timeZone)}</strong>
              </p>
            )}
            <Timeline order={order} />
          </Card>
        )}
      </div>
      <div className={styles.column}>
        <OrderInfo order={order} />
        {!isKiosk && order.state !== 'AWAITING_PAYMENT' && <Reorder order={order} />}
        <Card title="Fragen zur Bestellung?">
          <BranchContact branch={order.branch} />
        </Card>
        <InstallPromotion />
        {!isKiosk && (
          <LinkButton to={toMenu} variant="ghost">
            Zurück zur Übersicht
          </LinkButton>
        )}
      </div>
    </div>
  );
}
