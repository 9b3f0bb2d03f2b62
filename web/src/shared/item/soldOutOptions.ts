import type { Item, ItemProduct, Part } from './item';

export type SoldOutOptions = readonly { part: string; option: string }[];

/** The names of a part's options that are sold out. */
export function soldOutIn(part: Part | undefined, soldOut: SoldOutOptions): string[] {
  return soldOut.filter((name) => name.part === part?.name).map(({ option }) => option);
}

/** An option that runs out while it is chosen is chosen no longer. */
export function withoutSoldOut(product: ItemProduct, item: Item, soldOut: SoldOutOptions): Item {
  const answers = item.answers.map((answer, index) => {
    const gone = soldOutIn(product.parts[index], soldOut);
    return { ...answer, values: answer.values.filter((value) => !gone.includes(value)) };
  });
  return { ...item, answers };
}
