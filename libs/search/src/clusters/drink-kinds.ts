import type { StyleName } from '@montagu/dishes';

/** The few broad ways of building a drink, each with its styles and what to call a group of them. */
export const DRINK_KINDS: [name: string, styles: Partial<Record<StyleName, string>>][] = [
  ['sours', { sour: 'sours', 'egg white sour': 'egg white sours', tropical: 'punches', frozen: 'frozen drinks' }],
  [
    'stirred drinks',
    {
      stirred: 'stirred drinks',
      dry: 'dry stirred drinks',
      bittersweet: 'bittersweet drinks',
      'after-dinner': 'after-dinner drinks',
      aperitif: 'aperitifs',
    },
  ],
  [
    'long drinks',
    {
      highball: 'highballs',
      'dry highball': 'dry highballs',
      'tall sour': 'Collinses',
      carbonated: 'carbonated drinks',
      spritz: 'spritzes',
      sparkling: 'sparkling cocktails',
      savory: 'savory drinks',
      'low-alcohol': 'low-alcohol drinks',
      'alcohol-free': 'alcohol-free drinks',
    },
  ],
  ['cream drinks', { cream: 'cream drinks' }],
  ['hot drinks', { hot: 'hot drinks' }],
];

/** An index into DRINK_KINDS. */
export const kindOf = (style: StyleName): number => DRINK_KINDS.findIndex(([, styles]) => style in styles);
