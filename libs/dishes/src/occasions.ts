export const OCCASIONS = [
  'breakfast',
  'picnic',
  'comfort',
  'elegant',
  'dessert',
  'aperitif',
  'nightcap',
  'party',
] as const;
export type Occasion = (typeof OCCASIONS)[number];
