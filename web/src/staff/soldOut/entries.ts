import { finds } from '../../shared/format/search';
import type { Mark } from './marks';
import type { SoldOutProductFragment as Product } from './soldOut.generated';

/** Something that can be marked: a product, an option of one, or an option wherever it occurs. */
export interface Entry {
  subject: Pick<Mark, 'productId' | 'part' | 'option'>;
  name: string;
  /** Tells it from entries of the same name. */
  fullName: string;
  detail?: string;
  /** Whether it is sold out through something else, such as a bundle's component. */
  isAffected?: boolean;
  options: Entry[];
  /** Whether the search found it by its options alone. */
  isFoundByOption?: boolean;
}

export const keyOf = ({ productId, part, option }: Entry['subject']) =>
  JSON.stringify([productId, part, option]);

function productEntry({ id, name, uid, isSoldOut, options }: Product): Entry {
  return {
    subject: { productId: id, part: null, option: null },
    name,
    fullName: name,
    detail: uid ?? undefined,
    isAffected: isSoldOut,
    options: options.map(({ part, option }) => ({
      subject: { productId: id, part, option },
      name: option,
      fullName: `${name}: ${option}`,
      detail: part,
      options: [],
    })),
  };
}

/** The options that several products have, such as a topping of every pizza. */
function sharedOptions(products: readonly Product[]): Entry[] {
  const counts = new Map<string, { part: string; option: string; count: number }>();
  for (const { part, option } of products.flatMap(({ options }) => options)) {
    const key = keyOf({ productId: null, part, option });
    counts.set(key, { part, option, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  return [...counts.values()]
    .filter(({ count }) => count > 1)
    .map(({ part, option, count }) => ({
      subject: { productId: null, part, option },
      name: option,
      fullName: `${option} (${part})`,
      detail: `${part}, in allen ${count} Produkten`,
      options: [],
    }));
}

/** What a search finds. Shared options come first once it is for them, and else last. */
export function findEntries(products: readonly Product[], search: string): Entry[] {
  const found = products.map(productEntry).flatMap((entry) => {
    if (finds(search, `${entry.name} ${entry.detail ?? ''}`)) return [entry];
    const options = entry.options.filter(({ fullName }) => finds(search, fullName));
    return options.length > 0 ? [{ ...entry, options, isFoundByOption: true }] : [];
  });
  const shared = sharedOptions(products).filter(({ name }) => finds(search, name));
  return search.trim() ? [...shared, ...found] : [...found, ...shared];
}

/** The marks as entries, which includes those for what has since left the menu. */
export function markedEntries(marks: readonly Mark[], search: string): Entry[] {
  return marks
    .filter(({ name }) => finds(search, name))
    .map(({ productId, part, option, name }) => ({
      subject: { productId, part, option },
      name,
      fullName: name,
      options: [],
    }));
}
