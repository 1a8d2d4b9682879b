import { ALLERGENS, type Allergen } from '@montagu/core';

/** A guest's word may cover two allergens, and then both are avoided. */
const EVERYDAY_WORDS = new Map<string, Allergen[]>([
  ['nut', ['peanut', 'tree nut']],
  ['shellfish', ['crustacean', 'mollusc']],
  ['dairy', ['milk']],
  ['soya', ['soy']],
  ['sulfite', ['sulphite']],
  ['mollusk', ['mollusc']],
  ...ALLERGENS.map((allergen): [string, Allergen[]] => [allergen, [allergen]]),
]);

/** The allergens that a word asks to avoid. One that isn't known stays, for the server to refuse. */
export const allergensMeantBy = (word: string): string[] =>
  EVERYDAY_WORDS.get(word.toLowerCase().replace('-', ' ').replace(/s$/, '')) ?? [word];
