import type { CartItemInput, Unit } from '../../shared/api/schema.generated';
import {
  chosenOptions,
  newItem,
  type Answer,
  type ItemPrice,
  type ItemProduct,
} from '../../shared/item/item';
import { linePrice, unitPrice } from '../../shared/quantity/linePrice';

/** What a line is priced by: a product of the menu, or an order's copy of one. */
export type Terms = Pick<ItemProduct, 'price' | 'salesUnits' | 'parts'>;

/** A line as it is typed. The names are those of the server's errors. */
export interface LineValues {
  amount: string | null;
  unit: Unit;
  parts: Answer[];
}

export function newLine(product: ItemProduct): LineValues {
  const { amount, unit, answers } = newItem(product);
  return { amount, unit, parts: answers };
}

export function lineInput({ amount, unit, parts }: LineValues): Omit<CartItemInput, 'productId'> {
  return {
    amount: amount ?? '0',
    unit,
    parts: parts.map(({ values, uploads }) => ({
      values,
      uploads: uploads.map(({ id, publicHash }) => ({ id, publicHash })),
    })),
  };
}

/** The price that the server will arrive at. `setPrice` stands in for the terms' and the options'. */
export function previewPrice(terms: Terms, line: LineValues, setPrice?: string | null): ItemPrice {
  const unit = terms.salesUnits.find((candidate) => candidate.unit === line.unit);
  const options = terms.parts.flatMap((part, index) => chosenOptions(part, line.parts[index]));
  const price = setPrice ?? (terms.price && unitPrice(terms.price, options));
  return {
    gross: price && linePrice(price, line.amount ?? '0', unit?.ratio ?? '1'),
    model: unit?.calculationModel ?? 'FIXED',
  };
}
