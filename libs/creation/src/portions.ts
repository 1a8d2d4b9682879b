import { measureOf } from '@montagu/dishes';
import {
  allergensIn,
  CONTENTS,
  dietsMet,
  type Food,
  gramsOf,
  isScalable,
  portionOf,
  unitNamed,
  writeLine,
  type Amount,
} from '@montagu/foods';
import { Memo } from './memo.js';
import { servingOf, type Serving } from './order.js';
import type { CreationRequest, DietFacts, Portion } from './request.js';

export interface Measured {
  food: Food;
  portion: Portion;
}

const PLAIN_COLOR = '#d9cdb8';

export function measured(food: Food, { quantity, unit }: Amount, role: string, remark = ''): Measured {
  const line = writeLine({ quantity, unit, food }) + remark;
  const color = food.color ?? PLAIN_COLOR;
  return { food, portion: { food: food.name, line, quantity: quantity ?? 0, unit: unit ?? '', role, color } };
}

/** To the fractions that a cook measures, and to two or three figures beyond those. */
function rounded(quantity: number, finest: number): number {
  const step = quantity >= 200 ? 25 : quantity >= 25 ? 5 : quantity >= 6 ? 1 : quantity >= 2 ? 0.5 : 0.25;
  const size = Math.max(finest, quantity < 0.2 ? 0.125 : step);
  const isThirds = finest < 0.5 && quantity < 4 && Math.abs(quantity * 3 - Math.round(quantity * 3)) < 0.03;
  return isThirds ? Math.max(1, Math.round(quantity * 3)) / 3 : Math.max(size, Math.round(quantity / size) * size);
}

const sizeOf = (unit: string): number => unitNamed(unit)!.milliliters ?? unitNamed(unit)!.grams!;

/** The first unit of which the amount makes at least the least worth writing. */
function inBestUnit(amount: number, ladder: readonly (readonly [unit: string, least: number])[], finest = 0): Amount {
  const [unit] = ladder.find(([unit, least]) => amount / sizeOf(unit) >= least - 0.01)!;
  return { quantity: rounded(amount / sizeOf(unit), finest), unit };
}

const SPOONS = [
  ['tablespoon', 1],
  ['teaspoon', 0],
] as const;

/** An amount some number of times over, in the unit that a cook would then use. */
export function scaled(food: Food, { quantity, unit }: Amount, times: number, units: Serving['units']): Amount {
  if (quantity === undefined || !isScalable(unit)) return { quantity, unit };
  const total = quantity * times;
  const { kind, milliliters = 0, grams = 0 } = unitNamed(unit) ?? {};
  const isFluid = unit === 'ounce' && food.composition && gramsOf({ quantity: 1, unit, food }) !== grams;
  if (kind === 'weight' && !isFluid) {
    if (units === 'metric') return inBestUnit(total * grams, [['gram', 0]], 1);
    return inBestUnit(total * grams, [
      ['pound', 1],
      ['ounce', 0],
    ]);
  }
  if ((kind !== 'volume' && !isFluid) || unit === 'dash' || unit === 'drop') {
    return { quantity: rounded(total, unit && kind !== 'container' ? 1 : 0.25), unit };
  }
  const ml = total * (isFluid ? sizeOf('fluid ounce') : milliliters);
  // What is portioned by the jigger stays so.
  if (isFluid && ml < sizeOf('cup')) return measureOf(ml, units === 'us' ? 'ounce' : 'milliliter');
  if (ml < sizeOf('cup') / 4 - 1) return inBestUnit(ml, SPOONS, ml >= sizeOf('tablespoon') ? 0.5 : 0);
  if (units === 'us') return inBestUnit(ml, [['cup', 0]]);
  const weight = food.composition ? undefined : gramsOf({ quantity: ml, unit: 'milliliter', food });
  return weight ? inBestUnit(weight, [['gram', 0]], 1) : inBestUnit(ml, [['milliliter', 0]], 1);
}

/** Writes each food's line for a serving once. `amountOf` gives one person's. */
export class Portions {
  private readonly written = new Memo<Measured>();

  constructor(
    private readonly amountOf: (food: Food) => Amount,
    private readonly roleOf: (food: Food) => string,
  ) {}

  of(food: Food, { servings, units }: Serving): Measured {
    const key = (servings * 0x10000 + food.id) * 2 + Number(units === 'us');
    const known = this.written.get(key);
    return (
      known ??
      this.written.set(key, measured(food, scaled(food, this.amountOf(food), servings, units), this.roleOf(food)))
    );
  }
}

const factsByContents = new Memo<DietFacts>();

export function dietFactsOf(foods: readonly Food[]): DietFacts {
  let contains = 0;
  let mayContain = 0;
  for (const food of foods) {
    contains |= food.contains;
    mayContain |= food.mayContain;
  }
  const key = contains * 2 ** CONTENTS.length + mayContain;
  return (
    factsByContents.get(key) ??
    factsByContents.set(key, {
      allergens: allergensIn(contains),
      mayContain: allergensIn(mayContain & ~contains),
      diets: dietsMet(mayContain),
    })
  );
}

/** Lines and diet facts for foods that were chosen some other way, in the order given. */
export function presentFoods(
  foods: readonly Food[],
  options: Pick<CreationRequest, 'servings' | 'units'> = {},
): DietFacts & { ingredients: Portion[]; servings: number } {
  const { servings, units } = servingOf(options, 1);
  const ingredients = foods.map(
    (food) => measured(food, scaled(food, portionOf(food) ?? {}, servings, units), food.roles[0] ?? '').portion,
  );
  return { ingredients, servings, ...dietFactsOf(foods) };
}
