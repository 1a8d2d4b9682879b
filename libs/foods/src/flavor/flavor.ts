export const TASTES = ['rich', 'sour', 'salty', 'sweet', 'bitter', 'savory', 'hot'] as const;
export type Taste = (typeof TASTES)[number];

export const TEXTURES = [
  'liquid',
  'fizzy',
  'creamy',
  'soft',
  'juicy',
  'tender',
  'chewy',
  'leafy',
  'crisp',
  'powder',
] as const;
export type Texture = (typeof TEXTURES)[number];

export const AROMAS = [
  'citrus',
  'orchard fruit',
  'stone fruit',
  'berry',
  'tropical',
  'melon',
  'dried fruit',
  'winey',
  'coconut',
  'floral',
  'honey',
  'tea',
  'herbal',
  'mint',
  'anise',
  'piney',
  'green',
  'vegetal',
  'tomato',
  'onion',
  'garlic',
  'earthy',
  'nutty',
  'sesame',
  'toasty',
  'caramel',
  'vanilla',
  'chocolate',
  'coffee',
  'oak',
  'smoky',
  'warm spice',
  'curry spice',
  'peppery',
  'ginger',
  'chile',
  'pungent',
  'fermented',
  'briny',
  'sea',
  'meaty',
  'dairy',
] as const;
export type Aroma = (typeof AROMAS)[number];

export const CUISINES = [
  'american',
  'southern',
  'jewish deli',
  'mexican',
  'caribbean',
  'south american',
  'british',
  'french',
  'italian',
  'spanish',
  'german',
  'nordic',
  'eastern european',
  'greek',
  'middle eastern',
  'north african',
  'african',
  'indian',
  'chinese',
  'japanese',
  'korean',
  'vietnamese',
  'thai',
  'southeast asian',
  'pacific',
] as const;
export type Cuisine = (typeof CUISINES)[number];

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

/** How a food tastes as it is eaten. Each taste, and the intensity, runs from 0 (not at all) to 3 (it defines the food). */
export interface Flavor extends Readonly<Record<Taste, number>> {
  /** How loudly one usual portion speaks beside other foods. */
  readonly intensity: number;
  readonly texture: Texture;
  /** The strongest first. */
  readonly aromas: readonly Aroma[];
  /** Empty for a food that is at home anywhere. */
  readonly cuisines: readonly Cuisine[];
  /** Empty for a food of all year round. */
  readonly seasons: readonly Season[];
}
