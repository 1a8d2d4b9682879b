import {
  balanceOf,
  measureOf,
  pourOf,
  poursOf,
  rangesOf,
  solveMeasures,
  STYLE_NAMES,
  styleOf,
  type Balance,
  type MeasureUnit,
  type Pour,
  type Ranges,
  type StyleName,
} from '@montagu/dishes';
import type { Method } from '@montagu/core';
import {
  type Food,
  isScalable,
  millilitersOf,
  unitNamed,
  writeLine,
  type Amount,
  type LineReader,
} from '@montagu/foods';
import { perFood } from '../kinds.js';
import { Memo } from '../memo.js';
import type { Order } from '../order.js';
import { measured, type Measured } from '../portions.js';
import { fixedAmountOf } from './amounts.js';
import { measureIndex, targetRangesOf, type BarHabits } from './habits.js';
import { POTENT, SPOONED } from './lore.js';
import { partOf, ROLE_OF } from './parts.js';
import { TAUGHT, type DrinkPlan } from './plans.js';

/** Past this much solving, the measures are no longer those of the drink that the foods were chosen for. */
const MOST_MOVEMENT = 1.3;
const LEAST_SPIRIT_ML = 22;
const USUAL_MOST_SPIRIT_ML = 60;
/** In milliliters times percent: an overproof spirit gets a shorter measure. */
const USUAL_MOST_ALCOHOL = 2800;
const MOST_SPIRIT_ML = 76;
const MOST_POTENT_ML = 16;
const TEASPOON_ML = 5;
/** A drink that is planned as one of these may turn out to be another. */
const NEIGHBORS: readonly (readonly StyleName[])[] = [
  ['stirred', 'bittersweet', 'after-dinner', 'aperitif'],
  ['sour', 'tropical'],
  ['highball', 'spritz'],
];
/** Roughly what melting ice adds, for sizing a drink before its strength is known. */
const SWELLING: Record<Method, number> = { stirred: 1.42, shaken: 1.55, built: 1.24, blended: 1.9, none: 1 };

export interface Measures {
  style: StyleName;
  balance: Balance;
  ingredients: Measured[];
}

/** Starts from the collection's proportions, and solves for pourable measures that are in balance. */
export class Measurer {
  private readonly ranges: Map<StyleName, Ranges>;
  private readonly lines = new Memo<Measured>();
  private readonly factsOf = perFood((food) => {
    const amount = fixedAmountOf(food);
    const learned = [food, ...food.ancestors].find(
      ({ id, traits }) => this.habits.generosity[id] > 0 && (id === food.id || !traits.has('vague')),
    );
    const generosity = Math.min(POTENT.of(food) ?? 1.5, learned ? this.habits.generosity[learned.id] : 1);
    return {
      part: partOf(food),
      amount,
      pour: amount && this.pourAsRead(food, amount),
      generosity,
      spooned: SPOONED.has(food),
      mostMl: POTENT.of(food) && partOf(food) !== 'spirit' ? MOST_POTENT_ML : Infinity,
    };
  });

  constructor(
    private readonly habits: BarHabits,
    private readonly reader: LineReader,
  ) {
    this.ranges = new Map(STYLE_NAMES.map((style) => [style, targetRangesOf(style, habits.ranges)]));
  }

  measure(foods: readonly Food[], plan: DrinkPlan, order: Order): Measures | undefined {
    const { method } = plan;
    const start = this.startingPours(foods, plan);
    const style = order.style ? plan.style : styleOf(start, method);
    const goal = NEIGHBORS.some((styles) => styles.includes(style) && styles.includes(plan.style)) ? style : plan.style;
    // It must work in both units, or changing them would change the drink.
    const us = this.solved(start, plan, goal, 'ounce');
    const metric = us && this.solved(start, plan, goal, 'milliliter');
    if (!metric) return undefined;
    const pours = order.units === 'us' ? us : metric;
    return {
      style: goal,
      balance: balanceOf(pours, method),
      ingredients: foods.map((food, at) => this.line(food, pours[at].ml, order)),
    };
  }

  private solved(start: Pour[], plan: DrinkPlan, goal: StyleName, unit: MeasureUnit): Pour[] | undefined {
    const { method } = plan;
    const { ml, balanced, movement } = solveMeasures(start, { method, ranges: this.rangesFor(goal, plan), unit });
    // A last resort has to bend further.
    if (!balanced || movement > (plan.share > 0 ? 1 : 2) * MOST_MOVEMENT) return undefined;
    const pours = start.map(({ food, composition }, at) => ({ food, ml: ml[at], composition }));
    const spirit = pours.reduce((total, pour) => total + (partOf(pour.food!) === 'spirit' ? pour.ml : 0), 0);
    if (pours.some((pour) => pour.ml > this.factsOf(pour.food!).mostMl)) return undefined;
    if (spirit > MOST_SPIRIT_ML || (spirit > 0 && spirit < LEAST_SPIRIT_ML)) return undefined;
    const strays =
      TAUGHT.has(plan) && styleOf(pours, method) !== goal && !pours.some(({ food }) => food!.name === 'egg');
    return strays ? undefined : pours;
  }

  /** A Virgin Mary is as savory as a Bloody one. */
  private rangesFor(style: StyleName, plan: DrinkPlan): Ranges {
    if (TAUGHT.has(plan)) return this.ranges.get(style)!;
    return plan.pours['savory juice'] ? { ...rangesOf('savory'), abv: rangesOf(style).abv } : rangesOf(style);
  }

  /** The collection's proportions, scaled to fill the style's glass. */
  private startingPours(foods: readonly Food[], plan: DrinkPlan): Pour[] {
    const facts = foods.map(this.factsOf);
    let [fixed, free] = [0, 0];
    const usual = facts.map(({ part, pour, generosity }, at) => {
      if (pour) return (fixed += pour.ml);
      let sharers = 0;
      for (const other of facts) if (other.part === part) sharers++;
      const measure =
        (TAUGHT.has(plan) && this.habits.measures[measureIndex(plan.style, foods[at])]) || plan.pours[part]!;
      // A spirit that is usually an accent gets a full measure when it stands alone.
      const ml =
        measure * (sharers > 1 ? generosity / (part === 'spirit' ? 1.6 : 1.4) : part === 'spirit' ? 1 : generosity);
      free += ml;
      return ml;
    });
    const { min, max } = this.ranges.get(plan.style)!.volumeMl!;
    const scale = Math.min(1.4, Math.max(0.8, ((min + max) / 2 / SWELLING[plan.method] - fixed) / free));
    return facts.map(({ pour, spooned, part }, at) => {
      if (pour) return pour;
      const ml =
        part === 'spirit'
          ? Math.min(USUAL_MOST_SPIRIT_ML, USUAL_MOST_ALCOHOL / foods[at].composition!.abv, usual[at] * scale)
          : usual[at] * scale;
      return spooned
        ? { ...pourOf(foods[at], Math.ceil(ml / 2 / TEASPOON_ML) * TEASPOON_ML), fixed: true }
        : pourOf(foods[at], ml);
    });
  }

  /** Through the line itself, so that the drink is exactly what `analyze` will make of it. */
  private pourAsRead(food: Food, amount: Amount): Pour {
    const read = poursOf(this.reader.read(writeLine({ ...amount, food }))).pours.at(0);
    return { ...pourOf(food, read?.ml ?? 0), fixed: true };
  }

  private line(food: Food, ml: number, { servings, units }: Order): Measured {
    const key = ((servings * 1024 + Math.round(ml * 2)) * 0x10000 + food.id) * 2 + Number(units === 'us');
    const known = this.lines.get(key);
    if (known) return known;
    const { part, amount, spooned } = this.factsOf(food);
    const { quantity = 1, unit } =
      amount ??
      (spooned
        ? { quantity: ml / TEASPOON_ML, unit: 'teaspoon' }
        : measureOf(ml, units === 'us' ? 'ounce' : 'milliliter'));
    // A plain ounce of ice cream would be read as a weight.
    const isAmbiguous =
      unit === 'ounce' && millilitersOf({ quantity: 1, unit, food }) !== unitNamed('fluid ounce')!.milliliters;
    const total = {
      quantity: isScalable(unit) ? quantity * servings : quantity,
      unit: isAmbiguous ? 'fluid ounce' : unit,
    };
    return this.lines.set(key, measured(food, total, ROLE_OF[part]));
  }
}
