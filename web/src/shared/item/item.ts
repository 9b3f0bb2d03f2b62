import type { PriceModel, Unit } from '../api/schema.generated';
import type { WithoutTypenames } from '../api/withoutTypenames';
import { compare } from '../quantity/decimal';
import { linePrice, unitPrice } from '../quantity/linePrice';
import { snap } from '../quantity/snapping';
import type { ItemProductFragment } from './ItemProduct.generated';
import type { Upload } from './upload';

/** A product as the overlay needs it. Without type names, so that an editor can build one. */
export type ItemProduct = WithoutTypenames<ItemProductFragment>;
export type Part = ItemProduct['parts'][number];
export type PartOption = Part['options'][number];
export type SalesUnit = ItemProduct['salesUnits'][number];

export interface Answer {
  /** The names of the chosen options in the product's order, or the one text. */
  values: string[];
  uploads: Upload[];
}

/** What a customer wants of a product. */
export interface Item {
  amount: string;
  unit: Unit;
  /** One per part, in the product's order. */
  answers: Answer[];
}

export interface ItemPrice {
  /** Null where staff set the price after ordering. */
  gross: string | null;
  model: PriceModel;
}

export const noAnswer: Answer = { values: [], uploads: [] };

export function salesUnitOf(product: ItemProduct, unit: Unit): SalesUnit {
  const match = product.salesUnits.find((candidate) => candidate.unit === unit);
  const plain = { ratio: '1', minimum: '1', maximum: null, step: '1' };
  return match ?? { ...plain, unit, calculationModel: 'FIXED' };
}

export function newItem(product: ItemProduct): Item {
  return {
    amount: snap(product.defaultQuantity, salesUnitOf(product, product.defaultUnit)),
    unit: product.defaultUnit,
    answers: product.parts.map(() => noAnswer),
  };
}

export function isAnswered(answer = noAnswer): boolean {
  return answer.uploads.length > 0 || answer.values.some((value) => value.trim() !== '');
}

/** A missing or zero maximum is no limit. */
export function mostChoices({ maximumChoices }: Part): number {
  return maximumChoices !== null && maximumChoices > 0 ? maximumChoices : Infinity;
}

export function isPartValid(part: Part, answer?: Answer): boolean {
  if (!isAnswered(answer)) return part.isOptional;
  const count = answer?.values.length ?? 0;
  return count >= (part.minimumChoices ?? 0) && count <= mostChoices(part);
}

export function isItemValid(product: ItemProduct, item: Item): boolean {
  return (
    compare(item.amount, '0') > 0 &&
    product.parts.every((part, index) => isPartValid(part, item.answers[index]))
  );
}

/** The chosen options in the product's order, whatever was clicked first. */
export function chosenOptions(part: Part, answer = noAnswer): PartOption[] {
  if (part.type !== 'SELECT' && part.type !== 'MULTISELECT') return [];
  return part.options.filter((option) => answer.values.includes(option.name));
}

export function priceItem(product: ItemProduct, item: Item): ItemPrice {
  const { ratio, calculationModel: model } = salesUnitOf(product, item.unit);
  if (product.price === null) return { gross: null, model };
  const options = product.parts.flatMap((part, index) => chosenOptions(part, item.answers[index]));
  return { gross: linePrice(unitPrice(product.price, options), item.amount, ratio), model };
}
