import { ALLERGENS, DIET_WORDS, DIETS, foldedWords, type Allergen, type Diet } from '@montagu/core';

/** Other ways in which a menu's headings name a diet or an allergen, as folded words. */
const SPELLINGS: [RegExp, string][] = [
  [/\b(?:no|zero|without) (alcohol|gluten|dairy|pork|nut|egg)\b/g, '$1 free'],
  ...Object.entries(DIET_WORDS).map(([diet, words]): [RegExp, string] => [
    new RegExp(`\\b(?:${words.join('|')})\\b`, 'g'),
    diet.replace('-', ' '),
  ]),
  // In a wish, veg is a food.
  [/\bveg\b/g, 'vegetarian'],
  [/(?<!tree )\bnut\b/g, 'peanut and tree nut'],
  [/\bnon \w+/g, ''],
];

const NAMES = [...ALLERGENS, 'dairy', 'pork', 'alcohol'].join('|');
/** "Gluten- and dairy-free" is free of both. */
const FREE_OF = new RegExp(`\\b(?:(?:${NAMES}) (?:and |or )?)+free\\b`, 'g');

/** What a heading such as "Veggie" or "Vegan and nut free" promises of all that stands under it. */
export function promisesOf(heading: string): { diets: Diet[]; freeOf: Allergen[] } {
  const words = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), foldedWords(heading).join(' '));
  const free = words.match(FREE_OF)?.join(' ') ?? '';
  const named = DIETS.filter((diet) =>
    diet.endsWith('-free') ? free.includes(diet.split('-')[0]) : words.includes(diet),
  );
  return {
    // "Vegetarian and vegan" holds both kinds.
    diets: named.filter((diet) => diet !== 'vegan' || !named.includes('vegetarian')),
    freeOf: ALLERGENS.filter((allergen) => allergen !== 'gluten' && free.includes(allergen)),
  };
}
