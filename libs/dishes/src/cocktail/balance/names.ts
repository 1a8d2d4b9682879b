/** Models store a style by its place here, so new ones go last. */
// prettier-ignore
export const STYLE_NAMES = [
  'sour', 'egg white sour', 'stirred', 'carbonated', 'dry', 'bittersweet', 'after-dinner', 'aperitif', 'highball',
  'dry highball', 'tall sour', 'spritz', 'sparkling', 'tropical', 'cream', 'frozen', 'savory', 'hot', 'low-alcohol',
  'alcohol-free',
] as const;
export type StyleName = (typeof STYLE_NAMES)[number];

/** What a pour does in a drink. `families.yaml` explains each. */
// prettier-ignore
export const PARTS = [
  'spirit', 'liqueur', 'bitter', 'wine', 'bubbly', 'soda', 'citrus', 'juice', 'foam', 'cream', 'savory', 'hot',
  'coffee', 'still', 'syrup',
] as const;
export type DrinkPart = (typeof PARTS)[number];

/** What a family is recognized by: the parts' shares, and a few facts about the whole. */
export const SIGNS = [...PARTS, 'beer', 'cordial', 'abv', 'sweet', 'spirit-led'] as const;
export type Sign = (typeof SIGNS)[number];

export const FAULTS = [
  'too sweet',
  'not sweet enough',
  'too sour',
  'not sour enough',
  'too strong',
  'too weak',
] as const;
export type Fault = (typeof FAULTS)[number];
