import { IconMapPin, IconPencil, IconTrash } from '@tabler/icons-react';
import { unitSymbol } from '../../shared/format/units';
import { AmountStepper } from '../../shared/item/AmountStepper';
import { salesUnitOf, type ItemProduct } from '../../shared/item/item';
import { IconButton } from '../../shared/ui/IconButton';
import { LineDetails, LinePrice, type ReceiptLine } from '../receipt/ReceiptLines';
import { Totals } from '../receipt/Totals';
import { createLine, replaceLine, type CartLine } from './cart';
import styles from './CartContents.module.css';
import { describeLine } from './describeLine';
import { DeliveryAreaField, OrderTypeField, ZipCodeField } from './OrderTypeFields';
import { hasDeliveryFee, type BranchCart } from './useCart';
import type { QuoteState } from './useQuote';

export interface CartContentsProps {
  cart: BranchCart;
  quote: QuoteState;
  products: ReadonlyMap<string, ItemProduct>;
  onEdit: (line: CartLine) => void;
}

export function CartContents({ cart, quote, products, onEdit }: CartContentsProps) {
  const { street, city } = cart.branch;
  const location = [street, city].filter(Boolean).join(', ');
  return (
    <div className={styles.contents}>
      <div className={styles.choices}>
        <OrderTypeField cart={cart} />
        <ZipCodeField cart={cart} />
        <DeliveryAreaField cart={cart} />
      </div>
      {cart.type !== 'DELIVERY' && location && (
        <p className={styles.location}>
          <IconMapPin aria-hidden /> Standort: {location}
        </p>
      )}
      <ul className={styles.lines}>
        {cart.lines.map((line, index) => {
          const product = products.get(line.product.id);
          return (
            product && (
              <Line
                key={line.key}
                line={describeLine(line, quote.current?.lines[index])}
                product={product}
                onEdit={() => onEdit(line)}
                onAmountChange={(amount) => {
                  const changed = createLine(product, { ...line, amount }, line.key);
                  cart.update({ lines: replaceLine(cart.lines, changed) });
                }}
                onRemove={() =>
                  cart.update({ lines: cart.lines.filter((other) => other !== line) })
                }
              />
            )
          );
        })}
      </ul>
      {!quote.hasFailed && (
        <Totals pricing={quote.latest?.pricing} isDelivery={hasDeliveryFee(cart)} />
      )}
    </div>
  );
}

interface LineProps {
  line: ReceiptLine;
  product: ItemProduct;
  onEdit: () => void;
  onAmountChange: (amount: string) => void;
  onRemove: () => void;
}

function Line({ line, product, onEdit, onAmountChange, onRemove }: LineProps) {
  return (
    <li className={styles.line}>
      <div className={styles.heading}>
        <strong>{line.name}</strong>
        <LinePrice line={line} />
      </div>
      <LineDetails line={{ ...line, components: product.components }} />
      <div className={styles.controls}>
        <AmountStepper
          isCompact
          subject={line.name}
          amount={line.amount}
          grid={salesUnitOf(product, line.unit)}
          onChange={onAmountChange}
        />
        <span className={styles.unit}>{unitSymbol(line.unit, line.amount)}</span>
        <IconButton label={`${line.name} bearbeiten`} icon={<IconPencil />} onClick={onEdit} />
        <IconButton label={`${line.name} entfernen`} icon={<IconTrash />} onClick={onRemove} />
      </div>
    </li>
  );
}
