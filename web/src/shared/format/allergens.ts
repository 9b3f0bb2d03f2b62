import type { Allergen } from '../api/schema.generated';

/** The 14 declarable allergens by their Austrian Codex letters. */
export const allergenNames: Record<Allergen, string> = {
  A: 'Glutenhaltiges Getreide',
  B: 'Krebstiere',
  C: 'Eier',
  D: 'Fisch',
  E: 'Erdnüsse',
  F: 'Soja',
  G: 'Milch oder Laktose',
  H: 'Schalenfrüchte',
  L: 'Sellerie',
  M: 'Senf',
  N: 'Sesam',
  O: 'Sulfite',
  P: 'Lupinen',
  R: 'Weichtiere',
};

export const allergenLetters = Object.keys(allergenNames) as Allergen[];

/** Such as `Eier (C), Senf (M)`. */
export function formatAllergens(allergens: readonly Allergen[]): string {
  return allergens.map((letter) => `${allergenNames[letter]} (${letter})`).join(', ');
}

/** Such as ` (Allergene: C, G)`, to follow the chosen options; empty without any. */
export function allergensNote(allergens: readonly Allergen[] = []): string {
  return allergens.length > 0 ? ` (Allergene:\u00a0${allergens.join(',\u00a0')})` : '';
}
