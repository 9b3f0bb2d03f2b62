import { IconClock } from '@tabler/icons-react';
import { formatAllergens } from '../format/allergens';
import { formatAmount } from '../format/units';
import { Badge } from '../ui/Badge';
import type { ItemProduct } from './item';
import { basePriceText, leadTimeText, unitPriceText } from './itemTexts';
import styles from './ProductFacts.module.css';

/** Everything a customer should know of a product before choosing. */
export function ProductFacts({ product, currency }: { product: ItemProduct; currency: string }) {
  const basePrice = basePriceText(product, currency);
  const leadTime = leadTimeText(product);
  const optionsAddAllergens = product.parts.some(({ options }) =>
    options.some(({ allergens }) => allergens?.some((one) => !product.allergens?.includes(one))),
  );
  return (
    <div className={styles.facts}>
      <div className={styles.price}>
        {unitPriceText(product, currency)}
        {basePrice && <span className={styles.note}>{basePrice}</span>}
        {leadTime && (
          <Badge tone="info">
            <IconClock aria-hidden />
            {leadTime}
          </Badge>
        )}
      </div>
      {product.description && <div className={styles.description}>{product.description}</div>}
      {product.components.length > 0 && (
        <div className={styles.components}>
          <strong>Enthält</strong>
          <ul>
            {product.components.map(({ name, amount, unit }, index) => (
              <li key={index}>
                {formatAmount(amount, unit)} {name}
              </li>
            ))}
          </ul>
        </div>
      )}
      {product.allergens && (
        <div className={styles.note}>
          <strong>Allergene:</strong>{' '}
          {formatAllergens(product.allergens) || 'keine kennzeichnungspflichtigen'}
          {optionsAddAllergens && '. Je nach Auswahl kommen weitere hinzu.'}
        </div>
      )}
    </div>
  );
}
