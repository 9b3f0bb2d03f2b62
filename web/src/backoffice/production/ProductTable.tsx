import { formatTime } from '../../shared/format/time';
import { formatAmount, unitName } from '../../shared/format/units';
import { compare } from '../../shared/quantity/decimal';
import type { ProductionProductFragment, ProductionQuantityFragment } from './production.generated';
import styles from './Production.module.css';

type Variant = ProductionProductFragment['variants'][number];

const isSome = (amount: string) => compare(amount, '0') > 0;

function variantText({ bundleName, parts }: Variant): string {
  if (bundleName) return `für „${bundleName}“`;
  return parts
    .map(
      ({ name, values, uploads }) =>
        `${name}: ${[...values, ...uploads.map((file) => file.name)].join(', ')}`,
    )
    .join(' · ');
}

/** None where the only variant would repeat the product's row. */
function variantsToShow({ variants, quantity }: ProductionProductFragment): Variant[] {
  const isPlain = (variant: Variant) =>
    !variantText(variant) && variant.quantity.unit === quantity.unit;
  return variants.every(isPlain) ? [] : variants;
}

interface ProductTableProps {
  products: ProductionProductFragment[];
  timeZone: string;
}

export function ProductTable({ products, timeZone }: ProductTableProps) {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">Produkt</th>
          <th scope="col">Bestätigt</th>
          <th scope="col">Unbestätigt</th>
        </tr>
      </thead>
      {products.map((product, index) => (
        <tbody key={index}>
          <tr className={styles.product}>
            <th scope="row">
              {product.name} <small>ab {formatTime(product.firstDueAt, timeZone)} Uhr</small>
            </th>
            <Amounts quantity={product.quantity} prefix={product.isApproximate ? 'ca. ' : ''} />
          </tr>
          {variantsToShow(product).map((variant, place) => (
            <tr key={place} className={styles.variant}>
              <th scope="row">davon {variantText(variant) || plainText(product, variant)}</th>
              <Amounts quantity={variant.quantity} />
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

/** What sets a variant without choices or bundle apart from the product's others. */
function plainText({ variants }: ProductionProductFragment, { quantity }: Variant): string {
  if (variants.some(({ parts }) => parts.length > 0)) return 'ohne Auswahl';
  if (variants.some(({ bundleName }) => bundleName)) return 'einzeln bestellt';
  return `in ${unitName(quantity.unit)} bestellt`;
}

function Amounts({
  quantity,
  prefix = '',
}: {
  quantity: ProductionQuantityFragment;
  prefix?: string;
}) {
  const { confirmed, unconfirmed, unit } = quantity;
  return (
    <>
      <td>{isSome(confirmed) ? prefix + formatAmount(confirmed, unit) : '–'}</td>
      <td data-unconfirmed={isSome(unconfirmed) || undefined}>
        {isSome(unconfirmed) ? `+\u00a0${prefix}${formatAmount(unconfirmed, unit)}` : '–'}
      </td>
    </>
  );
}
