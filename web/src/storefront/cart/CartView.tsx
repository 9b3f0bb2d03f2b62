import {
  IconAlertTriangle,
  IconChevronDown,
  IconChevronUp,
  IconShoppingBag,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useShop } from '../../shared/shop/ShopContext';
import { useMinWidth } from '../../shared/styles/breakpoints';
import { Button } from '../../shared/ui/Button';
import { Dialog } from '../../shared/ui/Dialog';
import { EmptyState } from '../../shared/ui/EmptyState';
import { Notice } from '../../shared/ui/Notice';
import { menuPath } from '../app/paths';
import { slotFullMessage } from '../appointment/obstacles';
import { totalText } from '../receipt/Totals';
import { countItems, type CartLine } from './cart';
import { CartContents, type CartContentsProps } from './CartContents';
import { CartNotices } from './CartNotices';
import styles from './CartView.module.css';
import { outOfArea, OutOfAreaNotice } from './OutOfAreaNotice';
import { useQuote } from './useQuote';

const hideLabel = 'Warenkorb ausblenden';

function countLabel(lines: CartLine[]): string {
  const count = countItems(lines);
  if (count === 0) return 'Keine Produkte im Warenkorb';
  return count === 1 ? '1 Produkt im Warenkorb' : `${count} Produkte im Warenkorb`;
}

/** The cart on the menu page: a side panel on desktops, and a bar with a sheet on phones. */
export function CartView(props: Omit<CartContentsProps, 'quote'>) {
  const quote = useQuote(props.cart);
  const isDesktop = useMinWidth('desktop');
  const { lines } = props.cart;

  if (lines.length > 0) {
    return isDesktop ? <Panel {...props} quote={quote} /> : <Bar {...props} quote={quote} />;
  }
  return (
    <section aria-label="Warenkorb" className={isDesktop ? styles.panel : 'visually-hidden'}>
      <EmptyState as="p" icon={<IconShoppingBag />} title={countLabel(lines)}>
        Wählen Sie aus, worauf Sie Appetit haben.
      </EmptyState>
    </section>
  );
}

function Panel(props: CartContentsProps) {
  const [isOpen, setIsOpen] = useState(true);
  return (
    <section aria-label="Warenkorb" className={styles.panel}>
      <h2 className="visually-hidden">Warenkorb</h2>
      <button
        type="button"
        className={styles.toggle}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        <IconShoppingBag aria-hidden />
        <span className={styles.label}>{isOpen ? hideLabel : countLabel(props.cart.lines)}</span>
        {isOpen ? <IconChevronUp aria-hidden /> : <IconChevronDown aria-hidden />}
      </button>
      {isOpen && (
        <div className={styles.body}>
          <CartContents {...props} />
        </div>
      )}
      <div className={styles.footer}>
        <CartFooter {...props} />
      </div>
    </section>
  );
}

function Bar(props: CartContentsProps) {
  const [isOpen, setIsOpen] = useState(false);
  // The closed sheet would hide that a line has sold out.
  const hasGap = props.quote.current?.lines.some(({ errors }) =>
    errors.some(({ code }) => code === 'NOT_AVAILABLE'),
  );
  return (
    <section aria-label="Warenkorb" className={styles.bar}>
      <Button
        isBlock
        size="lg"
        icon={hasGap ? <IconAlertTriangle /> : <IconShoppingBag />}
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      >
        <span className={styles.label}>
          {countLabel(props.cart.lines)} {hasGap && <small>Nicht alles ist erhältlich</small>}
        </span>{' '}
        <Total {...props} />
      </Button>
      {isOpen && (
        <Dialog
          title="Warenkorb"
          closeLabel={hideLabel}
          onClose={() => setIsOpen(false)}
          footer={<CartFooter {...props} />}
        >
          <CartContents {...props} />
        </Dialog>
      )}
    </section>
  );
}

/** The way to checkout, with whatever blocks it. Both stay in view however long the cart is. */
function CartFooter(props: CartContentsProps) {
  const navigate = useNavigate();
  const slotFull = slotFullMessage(props.cart, props.quote);
  return (
    <div className={styles.proceed}>
      {slotFull && (
        <Notice tone="warning" role="status">
          {slotFull}
        </Notice>
      )}
      <OutOfAreaNotice cart={props.cart} quote={props.quote.latest} />
      <CartNotices cart={props.cart} quote={props.quote} />{' '}
      <Button
        isBlock
        size="lg"
        disabled={Boolean(props.quote.latest?.missingForMinimum ?? outOfArea(props.quote.latest))}
        onClick={() => void navigate(`${menuPath(props.cart.branch.identifier)}/checkout`)}
      >
        <span className={styles.label}>Jetzt bestellen</span> <Total {...props} />
      </Button>
    </div>
  );
}

function Total({ quote }: CartContentsProps) {
  const { currency } = useShop().settings;
  return <span>{quote.latest && totalText(quote.latest.pricing, currency)}</span>;
}
