import { Link } from 'react-router-dom';
import { excerpt } from '../../shared/format/text';
import { Image } from '../../shared/images/Image';
import { unitPriceText } from '../../shared/item/itemTexts';
import { useShop } from '../../shared/shop/ShopContext';
import { Badge } from '../../shared/ui/Badge';
import type { ShownProduct } from '../schema/shown';
import styles from './ProductTile.module.css';

/** A product as a card that leads to the menu where it is sold. */
export function ProductTile({ product, as: Heading }: { product: ShownProduct; as: 'h2' | 'h3' }) {
  const { name, description, image, url, isAvailable, basePrice } = product;
  const { currency } = useShop().settings;
  return (
    <li className={styles.tile}>
      {image && <Image image={image} alt="" sizes="300px" aspectRatio="4 / 3" />}
      <div className={styles.text}>
        <Heading className={styles.name}>{url ? <Link to={url}>{name}</Link> : name}</Heading>
        {description && <p className={styles.description}>{excerpt(description)}</p>}
        <p className={styles.price}>
          {unitPriceText(product, currency)}
          {basePrice && <small>{unitPriceText(basePrice, currency)}</small>}
          {!isAvailable && (
            <Badge>{product.isSoldOut ? 'Ausverkauft' : 'Derzeit nicht verfügbar'}</Badge>
          )}
        </p>
      </div>
    </li>
  );
}
