import type { PriceModifier } from '../api/schema.generated';
import { add, compare, divide, multiply, subtract } from './decimal';

export interface Modifier {
  modifier: PriceModifier;
  value: string | null;
}

const operations: Record<PriceModifier, (price: string, value: string) => string> = {
  ADD: add,
  SUBTRACT: subtract,
  OVERWRITE: (_price, value) => value,
};

/** Applies the chosen options, given in the product's order. The result is at least zero. */
export function unitPrice(basePrice: string, modifiers: readonly Modifier[]): string {
  const price = modifiers.reduce(
    (running, { modifier, value }) => operations[modifier](running, value ?? '0'),
    basePrice,
  );
  return compare(price, '0') < 0 ? '0' : price;
}

/** A line's gross, rounded half up to the cent. The server's answer is the binding one. */
export function linePrice(price: string, amount: string, ratio: string): string {
  return divide(multiply(multiply(price, amount), ratio), '1', 2, 'halfUp');
}
