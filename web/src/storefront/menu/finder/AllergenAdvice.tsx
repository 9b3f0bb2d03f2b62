import type { Allergen } from '../../../shared/api/schema.generated';
import { allergenNames } from '../../../shared/format/allergens';
import type { ItemProduct, PartOption } from '../../../shared/item/item';
import { Notice } from '../../../shared/ui/Notice';
import styles from './Finder.module.css';

function adviceOn({ allergens, parts }: ItemProduct, avoided: readonly Allergen[]): string[] {
  const options = parts.flatMap((part) => part.options);
  const list = (label: string, matches: (option: PartOption) => unknown) => {
    const names = new Set(options.filter(matches).map(({ name }) => name));
    return names.size > 0 ? [`${label}: ${[...names].join(', ')}`] : [];
  };
  return [
    ...(allergens ? [] : ['Zu diesem Produkt fehlen Allergenangaben. Bitte fragen Sie nach.']),
    ...avoided.flatMap((one) =>
      // A line of the cart can be opened although the filter hides its product.
      allergens?.includes(one)
        ? `Enthält ${allergenNames[one]}`
        : list(`${allergenNames[one]} in`, (option) => option.allergens?.includes(one)),
    ),
    ...list('Ohne Allergenangaben', (option) => !option.allergens),
  ];
}

interface AllergenAdviceProps {
  product: ItemProduct;
  avoided: readonly Allergen[];
}

/** Names the options to stay away from, since one without data looks like one without allergens. */
export function AllergenAdvice({ product, avoided }: AllergenAdviceProps) {
  const advice = avoided.length > 0 ? adviceOn(product, avoided) : [];
  return (
    advice.length > 0 && (
      <Notice tone="warning" title="Zu Ihrem Allergenfilter" className={styles.advice}>
        {advice.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </Notice>
    )
  );
}
