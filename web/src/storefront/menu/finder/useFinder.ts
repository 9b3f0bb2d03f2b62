import { useEffect, useMemo, useSyncExternalStore } from 'react';
import type { Allergen } from '../../../shared/api/schema.generated';
import { allergenLetters } from '../../../shared/format/allergens';
import { finds } from '../../../shared/format/search';
import { createCustomerState } from '../../cart/customerState';
import type { MenuCategoryFragment, MenuProductFragment } from '../menu.generated';
import { checkAllergens } from './allergenCheck';

interface Wishes {
  term: string;
  avoided: Allergen[];
}

/** The allergens follow a customer through the checkout and to other branches; the term does not. */
const wishes = createCustomerState<Wishes>('finder', (stored) => {
  const { avoided } = { ...(stored as Partial<Wishes> | undefined) };
  return { term: '', avoided: allergenLetters.filter((one) => avoided?.includes(one)) };
});

const update = (changes: Partial<Wishes>) => wishes.set({ ...wishes.get(), ...changes });

export type Finder = ReturnType<typeof useFinder>;

/** Narrows a menu to what the customer searches for and can eat. */
export function useFinder(categories: MenuCategoryFragment[]) {
  const { term, avoided } = useSyncExternalStore(wishes.subscribe, wishes.get);
  useEffect(() => () => update({ term: '' }), []);
  const isActive = term.trim() !== '' || avoided.length > 0;

  const shown = useMemo(() => {
    if (!isActive) return categories;
    const isWanted = (product: MenuProductFragment, category: string) => {
      // Without the options, or a search for salami would find every pizza that can have it added.
      const { name, description, components } = product;
      const text = [category, name, description, ...components.map((part) => part.name)].join(' ');
      return finds(term, text) && checkAllergens(product, avoided) !== 'contained';
    };
    return categories
      .map((category) => ({
        ...category,
        products: category.products.filter((product) => isWanted(product, category.name)),
      }))
      .filter(({ products }) => products.length > 0);
  }, [categories, isActive, term, avoided]);

  const hasAllergenData = categories.some(({ products }) => products.some((one) => one.allergens));
  return { term, avoided, isActive, shown, hasAllergenData, update };
}

export function countProducts(categories: MenuCategoryFragment[]): number {
  return new Set(categories.flatMap(({ products }) => products.map(({ id }) => id))).size;
}
