import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatAllergens } from '../format/allergens';
import { excerpt } from '../format/text';
import { Image } from '../images/Image';
import type { ItemProduct } from './item';
import { basePriceText, leadTimeText, unitPriceText } from './itemTexts';
import { Badge } from '../ui/Badge';
import { classNames } from '../ui/classNames';
import styles from './ProductCard.module.css';

interface ProductCardProps {
  product: ItemProduct;
  currency: string;
  isSoldOut?: boolean;
  isAvailable: boolean;
  countInCart: number;
  /** Stands below the allergens. */
  note?: ReactNode;
  onOpen: () => void;
}

export function ProductCard(props: ProductCardProps) {
  const { product, currency, isSoldOut, isAvailable, countInCart, onOpen } = props;
  const [picture] = product.images;
  const contents = product.components.map(({ name }) => name).join(', ');
  const description = excerpt(product.description || contents);
  const basePrice = basePriceText(product, currency);
  const leadTime = leadTimeText(product);

  return (
    <li className={classNames(styles.card, !isAvailable && styles.unavailable)}>
      <div className={styles.text}>
        <h3 className={styles.name}>
          <button type="button" aria-haspopup="dialog" onClick={onOpen}>
            {product.name}
          </button>
        </h3>
        {description && <p className={styles.description}>{description}</p>}
        {product.allergens && product.allergens.length > 0 && (
          <p className={styles.allergens} title={formatAllergens(product.allergens)}>
            Allergene: {product.allergens.join(', ')}
          </p>
        )}
        {props.note}
        <p className={styles.footer}>
          <strong className={styles.price}>{unitPriceText(product, currency)}</strong>
          {basePrice && <span className={styles.basePrice}>{basePrice}</span>}
          {isSoldOut && <Badge tone="error">Ausverkauft</Badge>}
          {!isAvailable && !isSoldOut && <Badge>Nicht verfügbar</Badge>}
          {isAvailable && leadTime && <Badge tone="info">{leadTime}</Badge>}
        </p>
      </div>
      {picture && <Image image={picture} alt="" sizes="200px" className={styles.picture} />}
      {countInCart > 0 ? (
        <span className={classNames(styles.mark, styles.count)}>
          {countInCart}
          <span className="visually-hidden"> im Warenkorb</span>
        </span>
      ) : (
        isAvailable && (
          <span className={styles.mark} aria-hidden>
            <IconPlus />
          </span>
        )
      )}
    </li>
  );
}
