/** One category of a menu with its products, in order. */
export interface Entry {
  categoryId: string;
  productIds: string[];
}

export function withProducts(
  catalog: Entry[],
  categoryId: string,
  change: (productIds: string[]) => string[],
): Entry[] {
  const all = catalog.some((entry) => entry.categoryId === categoryId)
    ? catalog
    : [...catalog, { categoryId, productIds: [] }];
  return all.map((entry) =>
    entry.categoryId === categoryId
      ? { categoryId, productIds: [...new Set(change(entry.productIds))] }
      : entry,
  );
}

/** Adds to the end of a category, and the category to the end of the menu if it is new there. */
export function append(catalog: Entry[], categoryId: string, productIds: string[]): Entry[] {
  return withProducts(catalog, categoryId, (ids) => [...ids, ...productIds]);
}

export function remove(catalog: Entry[], categoryId: string, productId: string): Entry[] {
  return withProducts(catalog, categoryId, (ids) => ids.filter((id) => id !== productId));
}

export function move(catalog: Entry[], productId: string, from: string, to: string): Entry[] {
  return append(remove(catalog, from, productId), to, [productId]);
}

/** Adds each category's products that stand nowhere on the menu yet. */
export function addMissing(catalog: Entry[], filed: Entry[]): Entry[] {
  const listed = new Set(catalog.flatMap(({ productIds }) => productIds));
  return filed.reduce((result, { categoryId, productIds }) => {
    const missing = productIds.filter((id) => !listed.has(id));
    return missing.length > 0 ? append(result, categoryId, missing) : result;
  }, catalog);
}
