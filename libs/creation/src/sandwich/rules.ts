import { rowAt, type Corpus } from '@montagu/corpus';
import { impossible } from '@montagu/core';
import type { Food, LineReader } from '@montagu/foods';
import type { Kinds } from '../kinds.js';
import { Kinship } from '../kinship.js';
import { countStyles, Leanings, type StyleCounts } from '../leanings.js';
import type { Order } from '../order.js';
import { NEVER, type Dish, type Plan, type Rules } from '../rules.js';
import { namesOf } from '../wording.js';
import { Assembler } from './assembler.js';
import { handlingOf } from './handling.js';
import {
  BASICS,
  BROAD,
  COLD_CUTS,
  DESSERT_FOODS,
  DOUBTFUL,
  FAMILIES,
  FITTED_BREADS,
  NUT_BUTTERS,
  REFUSED,
} from './lore.js';
import * as part from './parts.js';

const { BREAD, CHEESE, FRUIT, MAIN, PRODUCE, RAW, RICH, SAUCE, SAVORY, SEASONING, SPREAD, SUBJECT, SWEET, TOPPING } =
  part;

const NEEDS_BREAD = { parts: BREAD, name: 'bread' };
const SAVORY_PLAN: Plan = {
  style: 'savory',
  needs: [{ parts: SUBJECT, name: 'a filling or cheese' }, NEEDS_BREAD],
  wants: [SAUCE, PRODUCE],
  allows: SUBJECT | CHEESE | SPREAD | TOPPING | SEASONING,
  bans: 0,
  limits: [
    [BREAD, 1],
    [MAIN, 2],
    [SPREAD, 2],
    [SEASONING, 2],
    [TOPPING, 5],
    [FRUIT, 1],
    [SWEET, 1],
  ],
  sizes: [5, 7],
};
/** For a seed such as flour or broth, which needs something to be cooked with. */
const COOKED_PLAN: Plan = { ...SAVORY_PLAN, needs: [{ parts: RAW, name: 'a filling to cook' }, NEEDS_BREAD] };
const SWEET_PLAN: Plan = {
  style: 'sweet',
  needs: [{ parts: RICH, name: 'a nut butter or soft cheese' }, NEEDS_BREAD],
  wants: [SAUCE, FRUIT],
  allows: CHEESE | SPREAD | TOPPING | SEASONING,
  bans: SAVORY | MAIN,
  limits: [
    [BREAD, 1],
    [SPREAD, 3],
    [SEASONING, 2],
    [FRUIT, 2],
  ],
  sizes: [4, 5],
};
const STYLES = [SAVORY_PLAN.style, SWEET_PLAN.style];

const fillingsFor = (bread: Food): Kinds | undefined => FITTED_BREADS.find(([kinds]) => kinds.has(bread))?.[1];

const misfit = (bread: Food, filling: Food): boolean =>
  (part.partsOf(filling) & MAIN) !== 0 && fillingsFor(bread)?.has(filling) === false;

/** One bread, something to be about, and no two of a kind. */
export class SandwichRules implements Rules {
  readonly noun = 'sandwich';
  readonly mostIngredients = 12;
  readonly usualServings = 1;
  readonly familiarity = 0.05;
  readonly styles = [];
  readonly basics: readonly Food[];
  readonly partsOf = part.partsOf;
  private readonly kinship = new Kinship(BROAD, FAMILIES, REFUSED);
  private readonly leanings: Leanings;
  private readonly assembler: Assembler;

  /** A sandwich is sweet when it has something sweet and nothing savory. */
  static learn(corpus: Corpus, recipes: Uint32Array, { vocabulary }: LineReader): StyleCounts {
    const styled = Array.from(recipes, (recipe) => {
      const foods = Array.from(rowAt(corpus.foods, recipe), (id) => vocabulary.foods[id]);
      const parts = foods.reduce((all, food) => all | part.partsOf(food), 0);
      return { foods, style: Number((parts & (SWEET | SAVORY)) === SWEET) };
    });
    return countStyles(styled, STYLES.length, vocabulary.foods.length);
  }

  constructor(counts: StyleCounts, { vocabulary }: LineReader) {
    this.basics = BASICS.namedIn(vocabulary.foods);
    this.leanings = new Leanings(counts, [19, 1]);
    this.assembler = new Assembler(vocabulary);
  }

  doubtOf(food: Food, plan: Plan): number {
    if (!part.ownLayerOf(food) || (part.partsOf(food) & SEASONING && food.group === 'alcohol')) return NEVER;
    if (plan === SWEET_PLAN && !(part.partsOf(food) & (BREAD | SWEET | RICH)) && !DESSERT_FOODS.has(food)) return NEVER;
    const lift = this.leanings.liftOf(food, STYLES.indexOf(plan.style));
    const isMisplaced = plan !== SWEET_PLAN && NUT_BUTTERS.has(food);
    return (isMisplaced ? 0.6 : (DOUBTFUL.of(food) ?? 0)) - 0.4 * Math.log(Math.min(lift, 2));
  }

  voiceOf(food: Food): number {
    const parts = part.partsOf(food);
    return food.traits.has('staple') ? 0.2 : parts & MAIN ? 1.2 : 1;
  }

  clash(held: Food, added: Food, affinity: number): number {
    if (this.kinship.clash(held, added) || misfit(held, added) || misfit(added, held)) return NEVER;
    const [first, second] = [part.partsOf(held), part.partsOf(added)];
    const both = first & second;
    if (both & MAIN) return COLD_CUTS.has(held) && COLD_CUTS.has(added) && affinity > 0.3 ? 0.8 : NEVER;
    // Sweet goes with savory only where the collection says so.
    const opposed = (first & SWEET && second & SAVORY) || (first & SAVORY && second & SWEET);
    const tension = opposed && affinity < 0.2 ? 2.5 : 0;
    const heat = held.traits.has('spicy') && added.traits.has('spicy') ? 1.5 : 0;
    return tension + heat + (both & SEASONING ? 0.7 : both & SPREAD ? 0.5 : 0);
  }

  plansFor({ seeds }: Order): { plan: Plan; weight: number }[] {
    const breads = seeds.filter((seed) => part.partsOf(seed) & BREAD);
    if (breads.length > 1)
      throw impossible(`A sandwich has one bread, so it can't have ${namesOf(breads)}. Choose one.`);
    const parts = seeds.reduce((all, seed) => all | part.partsOf(seed), 0);
    const savory = this.leanings.weightOf(0, seeds);
    if (!(parts & (MAIN | SWEET)) && seeds.some((seed) => handlingOf(seed).needsCooking)) {
      // The plain plan is there for a diet or a pantry that leaves nothing to cook.
      return [
        { plan: COOKED_PLAN, weight: 1 },
        { plan: SAVORY_PLAN, weight: 0 },
      ];
    }
    if (parts & (SAVORY | MAIN)) return [{ plan: SAVORY_PLAN, weight: savory }];
    const sweet = this.leanings.weightOf(1, seeds) * (parts & SWEET ? 30 : 1);
    return [
      { plan: SAVORY_PLAN, weight: savory },
      { plan: SWEET_PLAN, weight: sweet },
    ];
  }

  finish(foods: readonly Food[], plan: Plan, order: Order): Dish | undefined {
    const isEmptyBun =
      !foods.some((food) => part.partsOf(food) & MAIN) && foods.some((food) => food.name.endsWith('bun'));
    if (isEmptyBun && !order.constraints.only && order.seeds.length < 2 && order.size !== 2) return undefined;
    return this.assembler.assemble(foods, plan === SWEET_PLAN, order);
  }
}
