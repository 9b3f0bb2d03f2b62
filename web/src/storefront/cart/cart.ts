import { randomKey } from '../../shared/api/randomKey';
import type { CartItemInput, OrderType, Unit } from '../../shared/api/schema.generated';
import {
  chosenOptions,
  priceItem,
  salesUnitOf,
  type Item,
  type ItemPrice,
  type ItemProduct,
  type Part,
} from '../../shared/item/item';
import { add, divide } from '../../shared/quantity/decimal';
import { snap } from '../../shared/quantity/snapping';

/** An item, with what the product was like when the customer chose it. */
export interface CartLine extends Item {
  key: string;
  product: Pick<ItemProduct, 'id' | 'name' | 'description' | 'price'>;
  /** One per answer, with only the chosen options. */
  parts: Pick<Part, 'name' | 'type' | 'options'>[];
  /** Shown until the server's quote arrives. */
  price: ItemPrice;
}

export interface Cart {
  lines: CartLine[];
  /** Null until the customer or a default has chosen. */
  type: OrderType | null;
  deliveryArea: string | null;
  tableId: string | null;
  appointment: string | null;
  comment: string;
  /** The order that went to a payment provider. The cart is kept until that order is paid. */
  unpaidOrder: { uid: string; hash: string } | null;
}

export const emptyCart: Cart = {
  lines: [],
  type: null,
  deliveryArea: null,
  tableId: null,
  appointment: null,
  comment: '',
  unpaidOrder: null,
};

export function createLine(product: ItemProduct, item: Item, key = randomKey()): CartLine {
  const { id, name, description, price } = product;
  return {
    key,
    product: { id, name, description, price },
    amount: item.amount,
    unit: item.unit,
    answers: item.answers,
    parts: product.parts.map((part, index) => ({
      name: part.name,
      type: part.type,
      options: chosenOptions(part, item.answers[index]),
    })),
    price: priceItem(product, item),
  };
}

/** Adds to a line of the very same item if the sum can be ordered, else appends a line. */
export function addItem(lines: CartLine[], product: ItemProduct, item: Item): CartLine[] {
  for (const line of lines) {
    const amount = add(line.amount, item.amount);
    const isSame =
      line.product.id === product.id &&
      line.unit === item.unit &&
      JSON.stringify(line.answers) === JSON.stringify(item.answers);
    if (isSame && snap(amount, salesUnitOf(product, item.unit)) === amount) {
      return replaceLine(lines, createLine(product, { ...item, amount }, line.key));
    }
  }
  return [...lines, createLine(product, item)];
}

export function replaceLine(lines: CartLine[], changed: CartLine): CartLine[] {
  return lines.map((line) => (line.key === changed.key ? changed : line));
}

/** What is left after ordering: how the customer orders, but not what or when. */
export function clearCart({ type, deliveryArea, tableId }: Cart): Cart {
  return { ...emptyCart, type, deliveryArea, tableId };
}

const countedUnits: Unit[] = ['PIECE', 'PAIR', 'PERSON'];

/** Pieces, pairs and persons count by their amount; any other line counts once. */
export function countItems(lines: readonly Pick<CartLine, 'amount' | 'unit'>[]): number {
  return lines.reduce(
    (sum, { amount, unit }) =>
      sum + (countedUnits.includes(unit) ? Number(divide(amount, '1', 0, 'up')) : 1),
    0,
  );
}

export function toItemInput({ product, amount, unit, answers }: CartLine): CartItemInput {
  return {
    productId: product.id,
    amount,
    unit,
    parts: answers.map(({ values, uploads }) => ({
      values,
      uploads: uploads.map(({ id, publicHash }) => ({ id, publicHash })),
    })),
  };
}

/** The lines as analytics events carry them, without anything that the customer typed. */
export function toTrackedItems(lines: CartLine[]) {
  return lines.map(({ product: { id, name }, amount, unit }) => ({ id, name, amount, unit }));
}
