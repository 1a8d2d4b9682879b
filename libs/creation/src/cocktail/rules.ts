import { STYLE_NAMES } from '@montagu/dishes';
import { impossible } from '@montagu/core';
import { RULED_OUT_BY, type Food, type LineReader } from '@montagu/foods';
import type { Affinity } from '../affinity.js';
import { Kinship } from '../kinship.js';
import { Leanings } from '../leanings.js';
import type { Order } from '../order.js';
import { measured, type Measured } from '../portions.js';
import { NEVER, type Dish, type Rules } from '../rules.js';
import { firstWordOf, namesOf } from '../wording.js';
import { Garnisher } from './garnish.js';
import { learnBarHabits, type BarHabits } from './habits.js';
import { BASICS, BRINY, BROAD, DESSERT, DOUBTFUL, FAMILIES, MARY_SPICES, REFUSED } from './lore.js';
import { Measurer } from './measuring.js';
import { nameFor } from './name.js';
import { bits, partOf, PARTS, partsOf, type Part } from './parts.js';
import { PLANS, type DrinkPlan } from './plans.js';
import { glassFor, isSide, stepsFor } from './steps.js';

/** Each style's weight in a collection too small to tell. */
const USUAL_STYLES: Record<string, number> = {
  sour: 6,
  stirred: 4,
  bittersweet: 2,
  'tall sour': 2,
  highball: 1,
  tropical: 1,
};
const RARE_STYLE = 0.3;
/** Half the styles take lemon or lime, which would make a menu of them much alike. */
const CITRUS_SHARE = 0.42;
/** The weight of the Martini for an olive, and of the Bloody Mary for hot sauce. */
const CERTAIN = 1000;

const VOICES: Partial<Record<Part, number>> = {
  spirit: 1.3,
  citrus: 0.5,
  bitters: 0.7,
  garnish: 1.3,
  ice: 0.1,
  accent: 0.5,
  foam: 0.5,
};
/** What a second food of the same part costs. */
const DOUBLING: Partial<Record<Part, number>> = {
  spirit: 1.3,
  liqueur: 0.6,
  amaro: 0.6,
  wine: 0.8,
  bitters: 0.6,
  juice: 0.5,
  muddled: 0.3,
};
/** Pineapple adds little to pineapple juice. */
const ECHO = 1.2;
const JUICES = bits('juice', 'citrus');
const SWEETENERS = bits('liqueur', 'syrup', 'amaro');
const [GARNISH, ICE, HOT, CREAMY, SAVORY] = [
  bits('garnish'),
  bits('ice'),
  bits('hot'),
  bits('cream', 'coffee'),
  bits('savory juice'),
];

/** Liqueurs are too sweet, and dashes too slight, to split milk. */
const curdles = (dairy: Food, acid: Food): boolean =>
  dairy.traits.has('curdles') &&
  (acid.composition?.acid ?? 0) >= (partOf(acid) === 'liqueur' ? 1 : 0.3) &&
  partOf(acid) !== 'garnish';

/** Coffee and chocolate go with fruit only where the collection says so, with at least this affinity. */
const ATTESTED = 0.2;
const isDessertWithJuice = (dessert: Food, juice: Food): boolean =>
  (partsOf(juice) & JUICES) !== 0 && DESSERT.has(dessert);

/** A drink of a known style, in balance as poured. */
export class CocktailRules implements Rules<DrinkPlan> {
  static readonly learn = learnBarHabits;
  readonly noun = 'cocktail';
  readonly mostIngredients = 10;
  readonly usualServings = 1;
  readonly familiarity = -0.17;
  readonly styles = STYLE_NAMES;
  readonly basics: readonly Food[];
  readonly partsOf = partsOf;
  private readonly kinship = new Kinship(BROAD, FAMILIES, REFUSED);
  private readonly leanings: Leanings;
  private readonly measurer: Measurer;
  private readonly garnisher: Garnisher;
  private readonly ice: Measured;

  constructor(habits: BarHabits, reader: LineReader, affinity: Affinity) {
    const { vocabulary } = reader;
    this.basics = BASICS.namedIn(vocabulary.foods);
    this.leanings = new Leanings(
      habits.styles,
      STYLE_NAMES.map((style) => USUAL_STYLES[style] ?? RARE_STYLE),
    );
    this.measurer = new Measurer(habits, reader);
    this.garnisher = new Garnisher(affinity, vocabulary);
    this.ice = measured(vocabulary.get('ice'), {}, 'ice');
  }

  doubtOf(food: Food, plan: DrinkPlan): number {
    const isAtHome = partOf(food) === 'spice' ? MARY_SPICES.has(food) : food.roles.length > 0;
    if (!isAtHome || (food.traits.has('needs cooking') && !food.composition)) return NEVER;
    const lift = this.leanings.liftOf(food, STYLE_NAMES.indexOf(plan.style));
    return (DOUBTFUL.of(food) ?? 0) - 0.3 * Math.log(Math.min(lift, 2));
  }

  voiceOf(food: Food): number {
    return VOICES[partOf(food)] ?? 1;
  }

  clash(held: Food, added: Food, affinity: number): number {
    if (this.kinship.clash(held, added) || curdles(held, added) || curdles(added, held)) return NEVER;
    if (affinity < ATTESTED && (isDessertWithJuice(held, added) || isDessertWithJuice(added, held))) return 2;
    if (held.group === added.group && firstWordOf(held) === firstWordOf(added)) return ECHO;
    if (partOf(held) === partOf(added)) return DOUBLING[partOf(held)] ?? 0;
    return partsOf(held) & SWEETENERS && partsOf(added) & SWEETENERS ? 0.2 : 0;
  }

  plansFor({ seeds, style, constraints }: Order): { plan: DrinkPlan; weight: number }[] {
    for (const dairy of seeds) {
      const acid = seeds.find((other) => curdles(dairy, other));
      if (acid) throw impossible(`A drink with ${namesOf([dairy, acid])} would curdle. Ask for only one of them.`);
    }
    const parts = seeds.map(partsOf);
    const isSober = style === 'alcohol-free' || (constraints.forbidden & RULED_OUT_BY['alcohol-free']) !== 0;
    const isBriny = seeds.some((seed) => BRINY.has(seed));
    const isSavory =
      !isBriny &&
      seeds.some((seed) => seed.traits.has('savory') && !seed.traits.has('staple') && partOf(seed) !== 'muddled');
    const weightOf = (plan: DrinkPlan): number => {
      if (plan.style === 'alcohol-free' && !isSober) return 0;
      if ((isBriny && plan.style === 'dry') || (isSavory && plan.allows & SAVORY)) return CERTAIN;
      if (isSober) return plan.share;
      return (
        plan.share *
        (plan.pours.citrus ? CITRUS_SHARE : 1) *
        this.leanings.weightOf(STYLE_NAMES.indexOf(plan.style), seeds)
      );
    };
    return PLANS.filter(
      (plan) =>
        (style === undefined || plan.style === style) &&
        (!isSober || plan.style === 'alcohol-free') &&
        parts.every((part) => part & plan.admits && !(part & plan.bans)),
    ).map((plan) => ({ plan, weight: weightOf(plan) }));
  }

  finish(chosen: readonly Food[], plan: DrinkPlan, order: Order): Dish | undefined {
    const { method } = plan;
    const foods = chosen.toSorted((a, b) => PARTS.indexOf(partOf(a)) - PARTS.indexOf(partOf(b)));
    const parts = foods.reduce((all, food) => all | partsOf(food), 0);
    const isIced = method !== 'none';
    if (isIced && !(parts & ICE) && !order.constraints.allows(this.ice.food)) return undefined;
    const measures = this.measurer.measure(foods, plan, order);
    if (!measures) return undefined;
    const { style, balance, ingredients } = measures;
    const asked = foods.filter((food) => partsOf(food) & GARNISH && !isSide(food));
    const isCreamy = (parts & CREAMY) !== 0 || ((parts & HOT) !== 0 && !foods.some(({ name }) => name === 'hot water'));
    const added =
      asked.length > 0
        ? undefined
        : this.garnisher.choose(foods, parts & SAVORY ? 'savory' : parts & HOT ? 'hot' : style, isCreamy, order);
    const garnish = added?.text ?? (asked.length > 0 ? `the ${namesOf(asked)}` : '');
    const glass = glassFor(style, method, parts, balance.volumeMl);
    const extras = isIced && !(parts & ICE) ? [this.ice] : [];
    if (added) extras.push(added.extra);
    return {
      name: nameFor(foods, style, order.seeds),
      ingredients,
      extras,
      instructions: stepsFor(foods, method, glass, garnish, order.servings),
      drink: {
        style,
        method,
        glass: glass.name,
        garnish: garnish.replace(/^(?:an?|the) /, ''),
        balance,
      },
    };
  }
}
