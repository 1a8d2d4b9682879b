import type { StyleName } from '@montagu/dishes';
import { type Food, type Vocabulary, isScalable, type Amount } from '@montagu/foods';
import type { Affinity } from '../affinity.js';
import { perFood } from '../kinds.js';
import { Memo } from '../memo.js';
import type { Order } from '../order.js';
import { measured, type Measured } from '../portions.js';
import { firstWordOf } from '../wording.js';

const CLEAR: StyleName[] = ['stirred', 'bittersweet', 'aperitif', 'after-dinner'];
const SHORT: StyleName[] = ['sour', 'egg white sour', 'sparkling', 'carbonated'];
const LONG: StyleName[] = [
  'highball',
  'tall sour',
  'tropical',
  'frozen',
  'dry highball',
  'low-alcohol',
  'alcohol-free',
];

interface Garnish {
  name: string;
  text: string;
  amount: Amount;
  suits: readonly StyleName[];
  /** It goes only on a drink that has something of its name, or on one that is creamy. */
  only?: 'echo' | 'creamy';
}

const garnish = (
  name: string,
  text: string,
  unit: string | undefined,
  suits: StyleName[],
  only?: Garnish['only'],
  quantity = 1,
): Garnish => ({
  name,
  text,
  amount: { quantity, unit },
  suits,
  only,
});

const GARNISHES: readonly Garnish[] = [
  garnish('lemon peel', 'a lemon twist', 'strip', [...CLEAR, ...SHORT, 'dry', 'hot', 'spritz', 'highball']),
  garnish('orange peel', 'an orange twist', 'strip', [...CLEAR, ...SHORT, 'hot']),
  garnish('grapefruit peel', 'a grapefruit twist', 'strip', [...CLEAR, ...SHORT, 'spritz']),
  garnish('lime', 'a lime wheel', 'wheel', ['sour', 'savory', ...LONG]),
  garnish('lemon', 'a lemon wheel', 'wheel', ['hot', 'savory', ...LONG]),
  garnish('orange', 'an orange slice', 'slice', ['spritz', ...LONG]),
  garnish('maraschino cherry', 'a cherry', undefined, ['stirred', 'after-dinner', 'sour', 'egg white sour']),
  garnish('green olive', 'an olive', undefined, ['dry', 'savory']),
  garnish('celery', 'a celery stalk', 'stalk', ['savory']),
  garnish('cinnamon stick', 'a cinnamon stick', undefined, ['hot']),
  garnish('nutmeg', 'grated nutmeg', 'pinch', [], 'creamy'),
  garnish('cocoa powder', 'a dusting of cocoa', 'pinch', [], 'creamy'),
  garnish('coffee bean', 'three coffee beans', undefined, [], 'creamy', 3),
  garnish('mint', 'a mint sprig', 'sprig', ['sour', ...LONG]),
  garnish('pineapple', 'a pineapple wedge', 'wedge', ['sour', ...LONG], 'echo'),
  garnish('apple', 'an apple slice', 'slice', ['sour', ...LONG], 'echo'),
  garnish('cucumber', 'a cucumber slice', 'slice', [...SHORT, ...LONG], 'echo'),
  garnish('raspberry', 'a raspberry', undefined, [...SHORT, ...LONG], 'echo'),
  garnish('blackberry', 'a blackberry', undefined, [...SHORT, ...LONG], 'echo'),
  garnish('strawberry', 'a strawberry', undefined, [...SHORT, ...LONG], 'echo'),
  garnish('basil', 'a basil leaf', 'leaf', [...SHORT, ...LONG], 'echo'),
];

/** The reward for a garnish that shows what is in the drink, as a lime wheel does lime juice. */
const ECHO = 2;

/** Picks the garnish that suits a style and that the collection puts with the drink's foods. */
export class Garnisher {
  private readonly foods: readonly Food[];
  private readonly lines = new Memo<Measured>();
  private readonly pullOf = perFood((held) =>
    Float32Array.from(this.foods, (food, at) => {
      const echoes = firstWordOf(held) === firstWordOf(food) && held.name !== 'maraschino liqueur';
      if (GARNISHES[at].only === 'echo') return echoes ? 3 * ECHO : -0.01;
      return this.affinity.between(held, food) + (echoes ? ECHO : 0);
    }),
  );

  constructor(
    private readonly affinity: Affinity,
    vocabulary: Vocabulary,
  ) {
    this.foods = GARNISHES.map(({ name }) => vocabulary.get(name));
  }

  choose(
    drink: readonly Food[],
    style: StyleName,
    creamy: boolean,
    order: Order,
  ): { text: string; extra: Measured } | undefined {
    const pulls = drink.map(this.pullOf);
    let best = -1;
    let highest = -Infinity;
    for (let at = 0; at < GARNISHES.length; at++) {
      const { suits, only } = GARNISHES[at];
      if (creamy ? only !== 'creamy' : !suits.includes(style)) continue;
      let score = 0;
      for (const pull of pulls) score += pull[at];
      if (score <= highest || (only === 'echo' && score < 0) || !order.constraints.allows(this.foods[at])) continue;
      best = at;
      highest = score;
    }
    if (best < 0) return undefined;
    const {
      text,
      amount: { quantity = 1, unit },
    } = GARNISHES[best];
    const key = order.servings * GARNISHES.length + best;
    const extra =
      this.lines.get(key) ??
      this.lines.set(
        key,
        measured(
          this.foods[best],
          { quantity: quantity * (isScalable(unit) ? order.servings : 1), unit },
          'garnish',
          ', for garnish',
        ),
      );
    return { text, extra };
  }
}
