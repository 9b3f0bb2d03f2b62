import { unitPriceText } from '../../shared/item/itemTexts';
import { useShop } from '../../shared/shop/ShopContext';
import { LinkButton } from '../../shared/ui/Button';
import { Card } from './Card';
import type { ShownCategory } from '../schema/shown';
import styles from './PriceList.module.css';

/** A category's products, set like the board behind a counter. */
export function PriceList({ category, as: Heading }: { category: ShownCategory; as: 'h2' | 'h3' }) {
  const { name, description, products, url } = category;
  const { currency } = useShop().settings;
  return (
    <Card>
      <div>
        <Heading>{name}</Heading>
        {description && <p className={styles.description}>{description}</p>}
      </div>
      <dl className={styles.prices}>
        {products.map((product) => (
          <div key={product.id}>
            <dt>
              <span>
                {product.name}{' '}
                {product.basePrice && <small>{unitPriceText(product.basePrice, currency)}</small>}
              </span>
            </dt>
            <dd>{product.isSoldOut ? 'Ausverkauft' : unitPriceText(product, currency)}</dd>
          </div>
        ))}
      </dl>
      {url && (
        <LinkButton to={url} variant="secondary" className={styles.order}>
          Online Bestellen
        </LinkButton>
      )}
    </Card>
  );
}
