import type { Allergen } from '../../../shared/api/schema.generated';

/** Null means that nobody has entered them. */
interface Declared {
  allergens: readonly Allergen[] | null;
}

export interface Checkable extends Declared {
  parts: readonly {
    isOptional: boolean;
    minimumChoices: number | null;
    options: readonly Declared[];
  }[];
}

export type Verdict = 'free' | 'dependsOnChoice' | 'unknown' | 'contained';

/** What a product means for somebody who avoids some allergens. Missing data never passes for free. */
export function checkAllergens(product: Checkable, avoided: readonly Allergen[]): Verdict {
  const contains = ({ allergens }: Declared) => allergens?.some((one) => avoided.includes(one));
  const hasNoWayRound = ({ isOptional, minimumChoices, options }: Checkable['parts'][number]) =>
    !isOptional &&
    options.length > 0 &&
    options.filter((option) => !contains(option)).length < Math.max(1, minimumChoices ?? 1);

  if (contains(product) || product.parts.some(hasNoWayRound)) return 'contained';
  if (!product.allergens) return 'unknown';
  const options = product.parts.flatMap((part) => part.options);
  return options.some((option) => contains(option) ?? true) ? 'dependsOnChoice' : 'free';
}
