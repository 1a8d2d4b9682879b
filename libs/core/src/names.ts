export const DOMAINS = ['sandwich', 'cocktail', 'general'] as const;
export type Domain = (typeof DOMAINS)[number];

export const ALLERGENS = [
  'gluten',
  'crustacean',
  'egg',
  'fish',
  'peanut',
  'soy',
  'milk',
  'tree nut',
  'celery',
  'mustard',
  'sesame',
  'sulphite',
  'lupin',
  'mollusc',
] as const;
export type Allergen = (typeof ALLERGENS)[number];

export const DIETS = [
  'vegetarian',
  'vegan',
  'pescatarian',
  'gluten-free',
  'dairy-free',
  'pork-free',
  'alcohol-free',
] as const;
export type Diet = (typeof DIETS)[number];

/** What else a diet is called, in a wish or on a menu. "No gluten" and its like need no entry. */
export const DIET_WORDS: Partial<Record<Diet, readonly string[]>> = {
  vegetarian: ['veggie', 'veggy', 'meat free', 'meatless', 'no meat'],
  vegan: ['plant based', 'veganuary'],
  pescatarian: ['pescetarian'],
  'gluten-free': ['gf', 'coeliac', 'celiac'],
  'dairy-free': ['df', 'non dairy'],
  'alcohol-free': ['non alcoholic', 'nonalcoholic', 'zero proof', 'spirit free', 'booze free', 'mocktail'],
};

export const METHODS = ['shaken', 'stirred', 'built', 'blended', 'none'] as const;
export type Method = (typeof METHODS)[number];

/** The collections that the embedded set-up comes with, which answer when a question names none. */
export const STARTERS = { sandwich: 'starter-sandwiches', cocktail: 'starter-cocktails' } as const;

/** Whose measures and food names a collection can use. */
export const COUNTRIES = ['us', 'ca', 'uk', 'ie', 'au', 'nz'] as const;
export type Country = (typeof COUNTRIES)[number];

export const COLLECTION_NAME: RegExp = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,62}$/u;
