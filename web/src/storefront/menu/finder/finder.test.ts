import { expect, it } from 'vitest';
import allergenChecks from '../../../../../domain/testdata/allergen_checks.json';
import searches from '../../../../../domain/testdata/menu_search.json';
import type { Allergen } from '../../../shared/api/schema.generated';
import { finds } from '../../../shared/format/search';
import { checkAllergens, type Checkable } from './allergenCheck';

it.each(searches)('looks for $term in $text as the server does', ({ term, text, isFound }) => {
  expect(finds(term, text)).toBe(isFound);
});

it.each(allergenChecks)('judges as the server does when $name', (vector) => {
  expect(checkAllergens(vector as Checkable, vector.avoided as Allergen[])).toBe(vector.verdict);
});
