import type { Allergen } from '../../shared/api/schema.generated';
import { Image } from '../../shared/images/Image';
import { Badge } from '../../shared/ui/Badge';
import { countItems, type CartLine } from '../cart/cart';
import { ProductCard } from '../../shared/item/ProductCard';
import { categoryAnchor } from './CategoryBar';
import { AllergenWarning } from './finder/AllergenWarning';
import type { MenuCategoryFragment, MenuProductFragment } from './menu.generated';
import styles from './ProductGroup.module.css';

interface ProductGroupProps {
  category: MenuCategoryFragment;
  currency: string;
  lines: CartLine[];
  /** What the allergen filter is set to. */
  avoided: Allergen[];
  onOpen: (product: MenuProductFragment, isAvailable: boolean) => void;
}

export function ProductGroup({ category, currency, lines, avoided, onOpen }: ProductGroupProps) {
  return (
    <section id={categoryAnchor(category.id)} tabIndex={-1} className={styles.group}>
      <div className={styles.header}>
        {category.image && (
          <Image image={category.image} alt="" sizes="80px" className={styles.picture} />
        )}
        <div>
          <h2>{category.name}</h2>
          {category.description && <p>{category.description}</p>}
          {!category.isAvailable && <Badge>Nicht verfügbar</Badge>}
        </div>
      </div>
      <ul className={styles.products}>
        {category.products.map((product) => {
          const isAvailable = category.isAvailable && product.isAvailable;
          return (
            <ProductCard
              key={product.id}
              product={product}
              currency={currency}
              isSoldOut={product.isSoldOut}
              isAvailable={isAvailable}
              countInCart={countItems(lines.filter((line) => line.product.id === product.id))}
              note={<AllergenWarning product={product} avoided={avoided} />}
              onOpen={() => onOpen(product, isAvailable)}
            />
          );
        })}
      </ul>
    </section>
  );
}
