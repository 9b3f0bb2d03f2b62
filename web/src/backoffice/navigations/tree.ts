import { randomId } from '@mantine/hooks';
import type { NavigationItemInput, NavigationItemType } from '../../shared/api/schema.generated';

const LEVELS = 3;

export interface Item {
  /** Stays with the item when it moves. */
  key: string;
  label: string;
  type: NavigationItemType;
  target: string;
  isEnabled: boolean;
  children: Item[];
}

/** An item as a line of the tree. `indices` lead to it from the top. */
export interface Row {
  item: Item;
  depth: number;
  indices: number[];
}

type Stored = Omit<Item, 'key' | 'children'> & { children?: Stored[] };

export function toItems(stored: Stored[]): Item[] {
  return stored.map(({ label, type, target, isEnabled, children = [] }) => {
    return { key: randomId(), label, type, target, isEnabled, children: toItems(children) };
  });
}

export function toItemInputs(items: Item[]): NavigationItemInput[] {
  return items.map(({ label, type, target, isEnabled, children }) => {
    return { label, type, target, isEnabled, children: toItemInputs(children) };
  });
}

/** The lines in reading order, without those below the item with the key `folded`. */
export function toRows(items: Item[], folded?: string, above: number[] = []): Row[] {
  return items.flatMap((item, index) => {
    const indices = [...above, index];
    const below = item.key === folded ? [] : toRows(item.children, folded, indices);
    return [{ item, depth: above.length, indices }, ...below];
  });
}

const levelsOf = (item: Item): number => 1 + Math.max(0, ...item.children.map(levelsOf));

/**
 * Moves an item with everything below it to the line of another, as near to a depth as its new
 * neighbours allow. There is no result where it does not fit.
 */
export function moved(items: Item[], key: string, overKey: string, wantedDepth: number) {
  const rows = toRows(items, key);
  const to = rows.findIndex(({ item }) => item.key === overKey);
  const moving = rows.find(({ item }) => item.key === key);
  if (!moving || to < 0) return undefined;

  const others = rows.filter((row) => row !== moving);
  const deepest = Math.min((others[to - 1]?.depth ?? -1) + 1, LEVELS - levelsOf(moving.item));
  // Any higher, and it would take the next line for its child.
  const highest = others[to]?.depth ?? 0;
  if (highest > deepest) return undefined;

  const depth = Math.max(highest, Math.min(wantedDepth, deepest));
  return { depth, items: nest(others.toSpliced(to, 0, { ...moving, depth }), key) };
}

function nest(rows: Row[], folded: string): Item[] {
  const top: Item[] = [];
  const lists = [top];
  for (const { item, depth } of rows) {
    const children = item.key === folded ? item.children : [];
    lists[depth]?.push({ ...item, children });
    lists[depth + 1] = children;
  }
  return top;
}

/** Makes an item the last child of the one before it, if it can be. */
export function indented(items: Item[], { item, depth }: Row): Item[] | undefined {
  const result = moved(items, item.key, item.key, depth + 1);
  return result?.depth === depth + 1 ? result.items : undefined;
}

/** Puts an item after its parent, if it has one. */
export function outdented(items: Item[], { item, depth, indices }: Row): Item[] | undefined {
  const parent = indices.slice(0, -1);
  const isInParent = (row: Row) => parent.every((index, level) => row.indices[level] === index);
  const last = toRows(items, item.key).findLast(isInParent);
  return last && depth > 0 ? moved(items, item.key, last.item.key, depth - 1)?.items : undefined;
}

/** Removes an item. Its children take its place. */
export function without(items: Item[], key: string): Item[] {
  return items.flatMap((item) =>
    item.key === key ? item.children : { ...item, children: without(item.children, key) },
  );
}
