import type { Allergen } from '../../../shared/api/schema.generated';
import { formatAllergens } from '../../../shared/format/allergens';
import { Badge } from '../../../shared/ui/Badge';
import { checkAllergens, type Checkable } from './allergenCheck';

function warningOf(product: Checkable, avoided: readonly Allergen[]): string {
  const verdict = checkAllergens(product, avoided);
  if (avoided.length === 0 || verdict === 'free') return '';
  if (verdict === 'unknown') return 'Keine Allergenangaben, bitte nachfragen';

  const options = product.parts.flatMap((part) => part.options);
  const added = avoided.filter((one) => options.some(({ allergens }) => allergens?.includes(one)));
  return [
    added.length > 0 && `Je nach Auswahl mit: ${formatAllergens(added)}`,
    options.some(({ allergens }) => !allergens) && 'Optionen ohne Allergenangaben',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Marks a product that the allergen filter lets through but cannot vouch for. */
export function AllergenWarning({
  product,
  avoided,
}: {
  product: Checkable;
  avoided: readonly Allergen[];
}) {
  const warning = warningOf(product, avoided);
  return (
    warning && (
      <p>
        <Badge tone="warning">{warning}</Badge>
      </p>
    )
  );
}
