import {
  isAnswered,
  isItemValid,
  noAnswer,
  type ItemProduct,
  type Part,
} from '../../shared/item/item';
import { compare } from '../../shared/quantity/decimal';
import { snap } from '../../shared/quantity/snapping';
import { createLine, type CartLine } from './cart';

/**
 * Carries a cart over to a freshly loaded menu. A line goes when the customer would get something
 * other than what they chose: the product is gone, or its name, description, price or a chosen
 * option changed or gained an allergen, or the line is no longer a valid item.
 */
export function migrateLines(lines: CartLine[], products: ReadonlyMap<string, ItemProduct>) {
  const kept: CartLine[] = [];
  const removed: CartLine[] = [];
  for (const line of lines) {
    const product = products.get(line.product.id);
    const migrated = product && migrateLine(line, product);
    if (migrated) kept.push(migrated);
    else removed.push(line);
  }
  return { kept, removed };
}

function migrateLine(line: CartLine, product: ItemProduct): CartLine | undefined {
  const { name, description, price } = line.product;
  if (name !== product.name || description !== product.description || price !== product.price) {
    return undefined;
  }
  const grid = product.salesUnits.find(({ unit }) => unit === line.unit);
  if (!grid || compare(snap(line.amount, grid), line.amount) !== 0) return undefined;

  // Parts may have moved, so each answer goes to the first free part that asks the same.
  const answers = product.parts.map(() => noAnswer);
  for (const [index, chosen] of line.parts.entries()) {
    const answer = line.answers[index];
    if (!answer || !isAnswered(answer)) continue;
    const place = product.parts.findIndex(
      (part, candidate) =>
        answers[candidate] === noAnswer &&
        stillOffers(part, chosen) &&
        (candidate === index || !stillOffers(product.parts[index], chosen)),
    );
    if (place < 0) return undefined;
    answers[place] = answer;
  }
  const migrated = createLine(product, { ...line, answers }, line.key);
  const isSamePrice = migrated.price.gross === line.price.gross;
  return isSamePrice && isItemValid(product, migrated) ? migrated : undefined;
}

function stillOffers(part: Part | undefined, chosen: CartLine['parts'][number]): boolean {
  return (
    part?.name === chosen.name &&
    part.type === chosen.type &&
    chosen.options.every(({ name, modifier, value, allergens }) =>
      part.options.some(
        (now) =>
          now.name === name &&
          now.modifier === modifier &&
          now.value === value &&
          (now.allergens ?? []).every((allergen) => allergens?.includes(allergen)),
      ),
    )
  );
}
