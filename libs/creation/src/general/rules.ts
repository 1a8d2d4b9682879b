import type { Food, LineReader } from '@montagu/foods';
import { bitsOf, perFood } from '../kinds.js';
import { definiteKindOf } from '../kinship.js';
import type { Order } from '../order.js';
import { Portions, scaled } from '../portions.js';
import { NEVER, type Dish, type Parts, type Plan, type Rules } from '../rules.js';
import { spokenName, titled } from '../wording.js';
import { learnAmounts, typicalAmountOf, USUAL_SERVINGS, type TypicalAmounts } from './amounts.js';
import { ACCENTS, BACKGROUND, BASICS, GROUP_ORDER, INTERCHANGEABLE, MEAT_AND_FISH } from './lore.js';

const [SUBSTANCE, SEASONING, SUPPORT, FLESH] = [1, 2, 4, 8];

const PLAN: Plan = {
  style: 'any',
  needs: [],
  wants: [SUBSTANCE],
  allows: SUBSTANCE | SEASONING | SUPPORT,
  bans: 0,
  limits: [[FLESH, 2]],
  sizes: [7, 10],
};

const familiesOf = perFood((food) => bitsOf(INTERCHANGEABLE, food));

/** Any dish: foods that belong together, in the amounts that the collection uses. It makes no claim to a method. */
export class GeneralRules implements Rules {
  static readonly learn = learnAmounts;
  readonly noun = 'recipe';
  readonly mostIngredients = 25;
  readonly usualServings = USUAL_SERVINGS;
  readonly familiarity = 0.35;
  readonly styles = [];
  readonly basics: readonly Food[];
  private readonly portions: Portions;
  /** By food: the lower, the earlier it is listed. */
  private readonly ranks: Uint8Array;
  private readonly parts: Uint8Array;
  private readonly titles: readonly string[];

  constructor(amounts: TypicalAmounts, { vocabulary: { foods } }: LineReader) {
    this.basics = BASICS.namedIn(foods);
    this.portions = new Portions(
      (food) => typicalAmountOf(food, amounts),
      ({ group }) => group,
    );
    this.ranks = Uint8Array.from(foods, (food) =>
      GROUP_ORDER.indexOf(BACKGROUND.has(food) ? 'fat' : ACCENTS.has(food) ? 'dairy' : food.group),
    );
    this.parts = Uint8Array.from(foods, (food) => {
      if (food.group === 'seasoning') return SEASONING;
      if (MEAT_AND_FISH.has(food)) return SUBSTANCE | FLESH;
      return this.ranks[food.id] <= GROUP_ORDER.indexOf('sweet') ? SUBSTANCE : SUPPORT;
    });
    this.titles = foods.map((food) =>
      titled(spokenName(food, scaled(food, typicalAmountOf(food, amounts), USUAL_SERVINGS, 'us'))),
    );
  }

  partsOf({ id }: Food): Parts {
    return this.parts[id];
  }

  doubtOf(): number {
    return 0;
  }

  voiceOf(): number {
    return 1;
  }

  clash(held: Food, added: Food, affinity: number): number {
    if (familiesOf(held) & familiesOf(added)) return NEVER;
    if (affinity > 0.5) return 0;
    const opposed = (a: Food, b: Food): boolean => a.traits.has('sweet') && b.traits.has('savory');
    if (opposed(held, added) || opposed(added, held)) return NEVER;
    return definiteKindOf(held) === definiteKindOf(added) ? 2 : 0;
  }

  plansFor(): { plan: Plan; weight: number }[] {
    return [{ plan: PLAN, weight: 1 }];
  }

  finish(foods: readonly Food[], _plan: Plan, order: Order): Dish {
    const ranked = foods.toSorted((a, b) => this.ranks[a.id] - this.ranks[b.id]);
    const [first, second, third] = ranked.slice(0, 3).map(({ id }) => this.titles[id]);
    return {
      name: third ? `${first} with ${second} and ${third}` : second ? `${first} with ${second}` : first,
      ingredients: ranked.map((food) => this.portions.of(food, order)),
      extras: [],
      instructions: [],
    };
  }
}
