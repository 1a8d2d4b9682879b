import { ALLERGENS, DIETS, impossible, invalid } from '@montagu/core';
import { type Food, type Vocabulary, Constraints, plainIngredient } from '@montagu/foods';
import { Kinds } from './kinds.js';
import type { CreationRequest, Taste } from './request.js';
import type { Rules } from './rules.js';

const UNIT_SYSTEMS = ['us', 'metric'] as const;
const MOST_RECIPES = 1000;
const MOST_SERVINGS = 500;
const USUAL_ADVENTURE = 0.35;
const CAUSTIC = new Kinds('lye, pickling lime, curing salt');

/** How amounts are written. */
export interface Serving {
  servings: number;
  units: (typeof UNIT_SYSTEMS)[number];
}

/** A request that has been checked, with its defaults filled in. */
export interface Order extends Serving {
  /** The seeds, then what is kept. */
  seeds: readonly Food[];
  size?: number;
  count: number;
  constraints: Constraints;
  adventure: number;
  style?: string;
  randomSeed: number;
  taste?: Taste;
}

function whole(name: string, value: number, most: number): number {
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw invalid(`The ${name} must be a whole number from 1 to ${most}, not ${value}.`);
}

function oneOf<T extends string>(name: string, value: string, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw invalid(`There is no ${name} "${value.slice(0, 50)}". Choose from: ${choices.join(', ')}.`);
}

export function servingOf({ servings, units }: CreationRequest, usualServings: number): Serving {
  return {
    servings: whole('number of servings', servings ?? usualServings, MOST_SERVINGS),
    units: oneOf('system of units', units || 'us', UNIT_SYSTEMS),
  };
}

function checkSeeds(seeds: readonly Food[], room: number, constraints: Constraints): void {
  if (seeds.length > room) {
    throw invalid(`${seeds.length} foods were asked for, but the size allows ${room}. Drop some, or raise the size.`);
  }
  for (const seed of seeds) {
    if (CAUSTIC.has(seed)) throw impossible(`"${seed.name}" is not safe to eat as it is. Choose another food.`);
    constraints.check(plainIngredient(seed));
    const kind = seed.ancestors.find((ancestor) => seeds.includes(ancestor));
    if (kind) throw impossible(`"${seed.name}" is a kind of "${kind.name}". Ask for only one of them.`);
  }
}

export function orderOf(request: CreationRequest, rules: Rules, vocabulary: Vocabulary): Order {
  const { adventure = USUAL_ADVENTURE, style, randomSeed = 0, taste } = request;
  if (!(adventure >= 0 && adventure <= 1)) throw invalid(`Adventure runs from 0 to 1, so it can't be ${adventure}.`);
  if (style && rules.styles.length === 0) throw invalid(`A ${rules.noun} has no style to choose. Leave it out.`);
  for (const diet of request.diets ?? []) oneOf('diet', diet, DIETS);
  for (const allergen of request.avoidAllergens ?? []) oneOf('allergen', allergen, ALLERGENS);
  if (taste && [...taste.foods, ...taste.pairs].some(({ weight }) => !(Math.abs(weight) <= 1))) {
    throw invalid("A taste's weights run from -1 to 1.");
  }
  const { servings, units } = servingOf(request, rules.usualServings);
  const size = request.size === undefined ? undefined : whole('size', request.size, rules.mostIngredients);
  const seeds = [...new Set([...(request.seeds ?? []), ...(request.keep ?? [])])];
  const [without, only] = [request.without, request.only].map((foods) => foods?.map((food) => plainIngredient(food)));
  const constraints = new Constraints({ ...request, without, only }, vocabulary);
  checkSeeds(seeds, size ?? rules.mostIngredients, constraints);
  return {
    seeds,
    size,
    count: whole('count', request.count ?? 1, MOST_RECIPES),
    constraints,
    adventure,
    servings,
    units,
    style: style ? oneOf('style', style, rules.styles) : undefined,
    randomSeed,
    taste,
  };
}
