import { useApolloClient } from '@apollo/client/react';
import { useNavigate } from 'react-router-dom';
import { amountText } from '../../shared/format/units';
import { Button, LinkButton } from '../../shared/ui/Button';
import { Dialog } from '../../shared/ui/Dialog';
import { Notice } from '../../shared/ui/Notice';
import { menuPath } from '../app/paths';
import { addItem, countItems, type CartLine } from '../cart/cart';
import { cartStore } from '../cart/cartStore';
import { ReceiptLines } from '../receipt/ReceiptLines';
import styles from './Reorder.module.css';
import type { ReorderOfferFragment } from './reorder.generated';
import type { StatusOrderFragment } from './status.generated';

interface ReorderDialogProps {
  order: StatusOrderFragment;
  offer: ReorderOfferFragment;
  onClose: () => void;
}

type OfferedLine = ReorderOfferFragment['lines'][number];

function addLine(lines: CartLine[], { product, amount, unit, parts }: OfferedLine): CartLine[] {
  const answers = parts.map(({ values }) => ({ values, uploads: [] }));
  return addItem(lines, product, { amount, unit, answers });
}

function describe({ product, parts, ...line }: OfferedLine) {
  return {
    ...line,
    name: product.name,
    components: product.components,
    parts: parts.map((part) => ({ ...part, uploads: [] })),
  };
}

export function ReorderDialog({ order, offer, onClose }: ReorderDialogProps) {
  const { cache } = useApolloClient();
  const navigate = useNavigate();
  const { branch, lines, omissions } = offer;
  if (!branch) {
    return (
      <Dialog
        title="Erneut bestellen"
        onClose={onClose}
        footer={<LinkButton to="/">Zur Startseite</LinkButton>}
      >
        <p>Bei {order.branch.name} können Sie derzeit nicht online bestellen.</p>
      </Dialog>
    );
  }

  const store = cartStore(branch.identifier);
  const menu = menuPath(branch.identifier);
  const inCart = store.get().lines;
  const adjusted = lines.filter((line) => line.isAmountAdjusted);

  function fillCart(kept: CartLine[]) {
    const cart = store.get();
    store.set({
      ...cart,
      lines: lines.reduce(addLine, kept),
      type: cart.type ?? order.type,
      deliveryArea: cart.deliveryArea ?? order.deliveryArea,
    });
    // The cart is checked against the menu, and one loaded earlier may have other prices.
    cache.evict({ fieldName: 'storeMenu' });
    void navigate(menu);
  }

  const footer = (
    <div className={styles.actions}>
      {lines.length === 0 && <LinkButton to={menu}>Zur Speisekarte</LinkButton>}
      {lines.length > 0 && inCart.length > 0 && (
        <Button variant="secondary" onClick={() => fillCart([])}>
          Warenkorb ersetzen
        </Button>
      )}
      {lines.length > 0 && (
        <Button onClick={() => fillCart(inCart)}>Zum Warenkorb hinzufügen</Button>
      )}
    </div>
  );
  return (
    <Dialog title="Erneut bestellen" onClose={onClose} footer={footer}>
      <div className={styles.offer}>
        <p className={styles.lead}>
          {lines.length > 0
            ? 'Es gelten die heutigen Preise. Im Warenkorb können Sie noch alles ändern.'
            : 'Aus dieser Bestellung können wir gerade leider nichts übernehmen.'}
        </p>
        {lines.length > 0 && <ReceiptLines lines={lines.map(describe)} />}
        {omissions.length > 0 && (
          <Notice tone="warning" title="Nicht übernommen">
            <ul className={styles.remarks}>
              {omissions.map(({ name, reason }, index) => (
                <li key={index}>
                  <strong>{name}:</strong> {reason}
                </li>
              ))}
            </ul>
          </Notice>
        )}
        {adjusted.length > 0 && (
          <Notice title="Auf eine bestellbare Menge angepasst">
            {adjusted.map((line) => `${amountText(line)} ${line.product.name}`).join(', ')}
          </Notice>
        )}
        {lines.length > 0 && inCart.length > 0 && <CartRemark lines={inCart} />}
      </div>
    </Dialog>
  );
}

function CartRemark({ lines }: { lines: CartLine[] }) {
  const count = countItems(lines);
  const names = new Set(lines.map(({ product }) => product.name));
  const title = count === 1 ? 'liegt schon 1 Produkt' : `liegen schon ${count} Produkte`;
  return <Notice title={`In Ihrem Warenkorb ${title}`}>{[...names].join(', ')}</Notice>;
}
