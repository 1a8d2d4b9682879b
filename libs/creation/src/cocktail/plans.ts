import type { StyleName } from '@montagu/dishes';
import type { Method } from '@montagu/core';
import type { Need, Parts, Plan } from '../rules.js';
import { ALCOHOLIC, bits, type Part } from './parts.js';

export interface DrinkPlan extends Plan {
  style: StyleName;
  method: Method;
  /** The parts that it takes, each with its usual milliliters; 0 for what is dashed or counted. */
  pours: Partial<Record<Part, number>>;
  /** What a seed may be. */
  admits: Parts;
  /** Its share of its style's chance. At 0, it is made only on request or as a last resort. */
  share: number;
}

const need = (name: string, ...parts: Part[]): Need => ({ name, parts: bits(...parts) });
const SPIRIT = need('a spirit', 'spirit');
const CITRUS = need('lemon, lime or other sour juice', 'citrus');
const SWEETENER = need('a syrup or liqueur', 'syrup', 'liqueur');
const SYRUP = need('syrup', 'syrup');
const SODA = need('soda', 'soda');
const JUICE = need('juice', 'juice');
const BUBBLY = need('sparkling wine', 'bubbly');
const WINE = need('vermouth or other wine', 'wine');
const CREAM = need('cream or milk', 'cream');
const HOT = need('a hot drink', 'hot');
const TOMATO = need('tomato juice', 'savory juice');
const LIQUEUR = need('a liqueur', 'liqueur');

const LIMITS: Plan['limits'] = [
  [bits('spirit'), 2],
  [bits('wine'), 2],
  [bits('liqueur', 'amaro', 'syrup'), 3],
  [bits('bitters'), 2],
  [bits('juice'), 2],
  [bits('muddled'), 2],
  [bits('spice'), 3],
  ...(
    [
      'zero-proof spirit',
      'citrus',
      'syrup',
      'coffee',
      'savory juice',
      'cream',
      'foam',
      'hot',
      'bubbly',
      'soda',
    ] as const
  ).map((part) => [bits(part), 1] as const),
];

function plan(
  style: StyleName,
  method: Method,
  sizes: Plan['sizes'],
  needs: Need[],
  pours: DrinkPlan['pours'],
  { wants = [], share = 1 }: { wants?: Part[]; share?: number } = {},
): DrinkPlan {
  const allows = bits(...(Object.keys(pours) as Part[]));
  const admits = allows | bits('garnish', 'accent') | (needs.includes(HOT) ? 0 : bits('ice'));
  const bans = style === 'alcohol-free' ? ALCOHOLIC : 0;
  return {
    style,
    method,
    sizes,
    needs,
    pours,
    share,
    allows,
    admits,
    bans,
    limits: LIMITS,
    wants: wants.map((part) => bits(part)),
  };
}

const SOUR = { spirit: 52, citrus: 22, syrup: 15, liqueur: 15, amaro: 18, wine: 20, juice: 20, bitters: 0, muddled: 0 };
const STIRRED = { spirit: 55, wine: 25, liqueur: 10, amaro: 12, syrup: 7, bitters: 0 };
const COOLER = { 'zero-proof spirit': 50, citrus: 22, syrup: 22, juice: 60, muddled: 0 };
const BLOODY = { 'savory juice': 120, citrus: 15, spice: 0 };

export const PLANS: readonly DrinkPlan[] = [
  plan('sour', 'shaken', [4, 5], [SPIRIT, CITRUS, SWEETENER], SOUR),
  plan('egg white sour', 'shaken', [4, 6], [SPIRIT, CITRUS, SWEETENER, need('egg white or aquafaba', 'foam')], {
    ...SOUR,
    foam: 0,
  }),
  plan(
    'stirred',
    'stirred',
    [3, 4],
    [SPIRIT, need('vermouth, liqueur or syrup', 'wine', 'liqueur', 'syrup', 'amaro')],
    STIRRED,
    { wants: ['bitters'] },
  ),
  plan('bittersweet', 'stirred', [3, 4], [SPIRIT, need('an amaro or bitter aperitif', 'amaro')], {
    spirit: 40,
    amaro: 25,
    wine: 25,
    liqueur: 8,
    bitters: 0,
  }),
  plan('dry', 'stirred', [3, 4], [SPIRIT, WINE], { spirit: 60, wine: 20, bitters: 0 }, { share: 0 }),
  plan(
    'after-dinner',
    'stirred',
    [3, 4],
    [SPIRIT, LIQUEUR],
    { spirit: 45, liqueur: 20, amaro: 12, wine: 20, bitters: 0 },
    { share: 0.3 },
  ),
  plan(
    'after-dinner',
    'shaken',
    [3, 4],
    [SPIRIT, need('coffee', 'coffee'), SWEETENER],
    { spirit: 45, coffee: 30, liqueur: 15, amaro: 15, syrup: 7, bitters: 0 },
    { share: 0.15 },
  ),
  plan('aperitif', 'stirred', [3, 4], [WINE, need('a liqueur or amaro', 'amaro', 'liqueur')], {
    wine: 50,
    amaro: 22,
    liqueur: 10,
    bitters: 0,
  }),
  plan('highball', 'built', [3, 4], [SPIRIT, SODA], {
    spirit: 50,
    soda: 120,
    liqueur: 15,
    amaro: 20,
    wine: 25,
    juice: 30,
    bitters: 0,
  }),
  plan('tall sour', 'shaken', [4, 5], [SPIRIT, CITRUS, SODA, SWEETENER], { ...SOUR, soda: 75 }),
  plan('spritz', 'built', [3, 4], [need('an aperitif', 'amaro', 'wine', 'liqueur'), BUBBLY, SODA], {
    amaro: 45,
    wine: 40,
    liqueur: 25,
    bubbly: 75,
    soda: 30,
    juice: 20,
    bitters: 0,
  }),
  plan(
    'sparkling',
    'shaken',
    [4, 5],
    [BUBBLY, CITRUS, SWEETENER],
    { ...SOUR, spirit: 30, citrus: 15, syrup: 12, bubbly: 60 },
    { wants: ['spirit'] },
  ),
  plan(
    'tropical',
    'shaken',
    [4, 6],
    [SPIRIT, JUICE, SWEETENER],
    { ...SOUR, juice: 45, citrus: 18 },
    { wants: ['citrus'] },
  ),
  plan('cream', 'shaken', [3, 4], [SPIRIT, CREAM, SWEETENER], {
    spirit: 40,
    cream: 30,
    liqueur: 22,
    syrup: 12,
    coffee: 25,
    bitters: 0,
  }),
  plan('frozen', 'blended', [4, 5], [SPIRIT, CITRUS, SWEETENER, need('fruit', 'juice', 'muddled')], {
    spirit: 55,
    citrus: 20,
    syrup: 22,
    liqueur: 20,
    juice: 45,
    muddled: 0,
  }),
  plan('savory', 'built', [5, 6], [SPIRIT, TOMATO, CITRUS], { spirit: 50, ...BLOODY }, { wants: ['spice'], share: 0 }),
  plan('hot', 'none', [3, 5], [SPIRIT, HOT, SWEETENER], {
    spirit: 45,
    hot: 120,
    syrup: 15,
    liqueur: 15,
    amaro: 15,
    citrus: 15,
    cream: 30,
    bitters: 0,
  }),
  plan(
    'carbonated',
    'none',
    [4, 5],
    [SPIRIT, CITRUS, SODA, SWEETENER],
    { spirit: 50, citrus: 12, syrup: 12, liqueur: 15, soda: 75, bitters: 0 },
    { share: 0 },
  ),
  plan('alcohol-free', 'built', [4, 5], [CITRUS, SYRUP, SODA], { ...COOLER, soda: 100 }),
  plan(
    'alcohol-free',
    'shaken',
    [3, 5],
    [JUICE, CITRUS, SYRUP],
    { ...COOLER, juice: 100, syrup: 12, citrus: 15, foam: 0 },
    { share: 0.35 },
  ),
  plan(
    'alcohol-free',
    'shaken',
    [3, 3],
    [CREAM, SYRUP, need('coffee', 'coffee')],
    { cream: 90, coffee: 45, syrup: 20 },
    { share: 0 },
  ),
  plan(
    'alcohol-free',
    'built',
    [4, 5],
    [TOMATO, CITRUS],
    { ...BLOODY, 'savory juice': 180 },
    { wants: ['spice'], share: 0 },
  ),
  plan('alcohol-free', 'none', [3, 4], [HOT, SYRUP], { hot: 180, syrup: 22, citrus: 15, cream: 30 }, { share: 0 }),
  plan(
    'dry highball',
    'built',
    [3, 3],
    [SPIRIT, SODA],
    { spirit: 50, soda: 120, wine: 20, citrus: 10, bitters: 0, muddled: 0 },
    { share: 0 },
  ),
  plan(
    'low-alcohol',
    'built',
    [3, 4],
    [need('an aperitif', 'amaro', 'wine'), SODA],
    { amaro: 30, wine: 45, soda: 130, juice: 40, citrus: 12, bitters: 0 },
    { share: 0 },
  ),
  // For when the size or the shelf leaves no room for the fuller drinks above.
  plan('highball', 'built', [2, 3], [SPIRIT, JUICE], { spirit: 50, juice: 120, bitters: 0 }, { share: 0 }),
  plan(
    'sour',
    'shaken',
    [3, 4],
    [need('a liqueur or amaro', 'liqueur', 'amaro'), CITRUS],
    { liqueur: 45, amaro: 45, citrus: 22, syrup: 10, bitters: 0 },
    { share: 0 },
  ),
  plan(
    'sparkling',
    'built',
    [2, 3],
    [BUBBLY, need('a liqueur or juice', 'liqueur', 'juice')],
    { bubbly: 110, liqueur: 15, juice: 45, bitters: 0 },
    { share: 0 },
  ),
  plan(
    'spritz',
    'built',
    [2, 3],
    [need('an aperitif', 'amaro', 'wine'), SODA],
    { amaro: 50, wine: 75, soda: 100, bitters: 0 },
    { share: 0 },
  ),
  plan(
    'alcohol-free',
    'built',
    [2, 3],
    [SODA, need('juice or syrup', 'juice', 'syrup', 'citrus')],
    { ...COOLER, soda: 120 },
    { share: 0 },
  ),
];

/** The plans that the collection's drinks of their style teach: the first of each. Alcohol-free is too many things. */
export const TAUGHT = new Set(
  PLANS.filter((plan) => plan.style !== 'alcohol-free' && plan === PLANS.find(({ style }) => style === plan.style)),
);
