import { MultiSelect } from '@mantine/core';
import type { Allergen } from '../../../shared/api/schema.generated';
import { allergenLetters, allergenNames } from '../../../shared/format/allergens';
import { anchor, type Binding } from '../../kit/form/field';

const NONE = 'none';

const choices = [
  { value: NONE, label: 'Keine Allergene' },
  ...allergenLetters.map((value) => ({ value, label: `${value} · ${allergenNames[value]}` })),
];

/** Holds null while nothing is entered, and an empty list for none. */
export function OptionAllergensField({ field }: { field: Binding<Allergen[] | null> }) {
  function choose(chosen: string[]) {
    if (chosen.length === 0) field.set(null);
    else if (chosen.at(-1) === NONE) field.set([]);
    else field.set(allergenLetters.filter((letter) => chosen.includes(letter)));
  }

  return (
    <MultiSelect
      {...anchor(field, 'Allergene der Option')}
      aria-label="Allergene der Option"
      placeholder={field.value ? undefined : 'Allergene: nicht erfasst'}
      searchable
      nothingFoundMessage="Kein solches Allergen"
      data={choices}
      value={field.value?.length === 0 ? [NONE] : (field.value ?? [])}
      error={field.error}
      flex="1 1 100%"
      miw={0}
      styles={{ inputField: { minWidth: 4 } }}
      onChange={choose}
    />
  );
}
