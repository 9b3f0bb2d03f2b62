import { formatDecimal } from '../format/number';
import { formatAmount, unitName, unitSymbol } from '../format/units';
import { compare } from '../quantity/decimal';
import { convert } from '../quantity/snapping';
import { Chip } from '../ui/Chip';
import { AmountStepper } from './AmountStepper';
import { salesUnitOf, type Item, type ItemProduct, type SalesUnit } from './item';
import styles from './QuantityPicker.module.css';

type Quantity = Pick<Item, 'amount' | 'unit'>;

interface QuantityPickerProps extends Quantity {
  product: ItemProduct;
  onChange: (quantity: Quantity) => void;
}

/** The amount and, where a product has several, the unit. */
export function QuantityPicker({ product, amount, unit, onChange }: QuantityPickerProps) {
  const current = salesUnitOf(product, unit);
  return (
    <div className={styles.picker}>
      <div className={styles.row}>
        <div>
          <h3 className={styles.title}>Menge{unit !== 'PIECE' && ` (${unitSymbol(unit, '2')})`}</h3>
          <div className={styles.limits}>{limitsText(current)}</div>
        </div>
        <AmountStepper
          amount={amount}
          grid={current}
          onChange={(changed) => onChange({ amount: changed, unit })}
        />
      </div>
      {product.salesUnits.length > 1 && (
        <div role="group" aria-label="Einheit" className={styles.units}>
          {product.salesUnits.map((other) => (
            <Chip
              key={other.unit}
              isSelected={other.unit === unit}
              onClick={() =>
                onChange({ amount: convert(amount, current, other), unit: other.unit })
              }
            >
              {unitName(other.unit)}
            </Chip>
          ))}
        </div>
      )}
    </div>
  );
}

function limitsText({ minimum, maximum, unit }: SalesUnit): string {
  if (maximum !== null) return `${formatDecimal(minimum)} bis ${formatAmount(maximum, unit)}`;
  return compare(minimum, '1') === 0 ? '' : `ab ${formatAmount(minimum, unit)}`;
}
