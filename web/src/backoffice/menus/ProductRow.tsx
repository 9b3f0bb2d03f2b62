import { ActionIcon, Menu, Text } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Badge } from '../../shared/ui/Badge';
import type { Field } from '../kit/form/field';
import { Thumbnail } from '../kit/media/Thumbnail';
import { ProductPrice } from '../products/ProductPrice';
import { products } from '../products/resource';
import type { ProductSummary } from '../products/useProducts';
import { move, remove, withProducts, type Entry } from './catalog';
import styles from './CatalogEditor.module.css';

interface ProductRowProps {
  field: Field<Entry[]>;
  categoryId: string;
  productId: string;
  /** Missing while it loads. */
  product?: ProductSummary;
  nameOf: (categoryId: string) => string;
  /** A search hit has none, and names its category instead. */
  handle?: ReactNode;
}

/** A product on a menu. Its actions reach where dragging cannot: other pages, and without a mouse. */
export function ProductRow({
  field,
  categoryId,
  productId,
  product,
  nameOf,
  handle,
}: ProductRowProps) {
  const catalog = field.value;
  const name = product?.name ?? '…';
  const others = catalog.filter((entry) => entry.categoryId !== categoryId);
  const moveTo = (target: string) => field.set(move(catalog, productId, categoryId, target));
  return (
    <div className={styles.row}>
      {handle}
      <Thumbnail image={product?.images[0]} />
      <div className={styles.name}>
        <Text>{name}</Text>
        <Text c="dimmed" size="xs">
          {product && <ProductPrice product={product} />}
          {!handle && ` · ${nameOf(categoryId)}`}
        </Text>
      </div>
      {product?.isEnabled === false && <Badge>Inaktiv</Badge>}
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="subtle" color="gray" aria-label={`Aktionen für ${name}`}>
            <IconDots size={18} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown mah={360} style={{ overflowY: 'auto' }}>
          <Menu.Item
            onClick={() =>
              field.set(withProducts(catalog, categoryId, (ids) => [productId, ...ids]))
            }
          >
            An den Anfang
          </Menu.Item>
          <Menu.Item onClick={() => moveTo(categoryId)}>Ans Ende</Menu.Item>
          <Menu.Item component={Link} to={`${products.path}/${productId}`}>
            Produkt bearbeiten
          </Menu.Item>
          <Menu.Item color="red" onClick={() => field.set(remove(catalog, categoryId, productId))}>
            Aus dem Katalog nehmen
          </Menu.Item>
          {others.length > 0 && <Menu.Label>Verschieben nach</Menu.Label>}
          {others.map((other) => (
            <Menu.Item key={other.categoryId} onClick={() => moveTo(other.categoryId)}>
              {nameOf(other.categoryId)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </div>
  );
}
