import {
  countOf,
  gramsOf,
  isByVolume,
  millilitersOf,
  portionOf,
  roughGramsOf,
  type Measurable,
} from '../amounts/measures.js';
import { gramsUsedUp } from '../amounts/trimmings.js';
import { unitNamed } from '../amounts/units.js';
import type { Ingredient } from '../ingredient.js';
import { JUICE_YIELD } from '../amounts/juice.js';
import { isKindOf } from '../vocabulary/food.js';
import { isAmong } from '../vocabulary/kinds.js';
import type { Prep } from './house.js';
import { SYRUP_BASES } from './stock.js';

/** What something costs, in the money that the stock is priced in. */
export interface Cost {
  /** Of all that has a price. */
  total: number;
  /** What the total leaves out, and why. */
  unpriced: { name: string; reason: string; isSlight?: boolean }[];
}

export interface RecipeCost extends Cost {
  /** One for each ingredient, in order. */
  lines: (Cost & { name: string })[];
}

/** Nobody buys these. */
const FROM_THE_TAP = new Set(['water', 'hot water', 'ice']);
const MOST_SLIGHT_ML = 5;
const WHOLE_BATCH = new Set(['recipe', 'batch']);
const HELPINGS = new Set([undefined, 'serving', 'portion']);

const unpriced = (name: string, reason: string): Cost => ({ total: 0, unpriced: [{ name, reason }] });

/** Juice uses up more than its weight of the fruit. */
function shareOfFruit(amount: Measurable, fruit: Measurable): number | undefined {
  const [part, all] = [gramsOf(amount), gramsOf(fruit)];
  return part !== undefined && all ? part / all / (amount.food?.name.endsWith('juice') ? JUICE_YIELD : 1) : undefined;
}

const sugarIn = (amount: Measurable): number => (millilitersOf(amount) ?? 0) * (amount.food?.composition?.sugar ?? 0);

/** The grams of leaves or grounds in a milliliter of each brew, the narrowest kind first. */
const BREWS = Object.entries({ espresso: 0.3, coffee: 0.06, tea: 0.01 });

/** What is poured of a tea or a coffee that is bought by weight takes only its leaves or grounds. Spoons measure those. */
function unbrewed(amount: Measurable, pack: Measurable): Measurable {
  const [, grams] = BREWS.find(([name]) => amount.food && isAmong([name], amount.food)) ?? [];
  const isBrewed = grams && isByVolume(amount) && !amount.unit?.endsWith('spoon') && !isByVolume(pack);
  return isBrewed ? { quantity: millilitersOf(amount)! * grams, unit: 'gram', food: amount.food } : amount;
}

/** How much of a pack or a batch an amount is. */
export function shareOf(amount: Measurable, whole: Measurable): number | undefined {
  const trimmed =
    whole.food && !(whole.unit === amount.unit && whole.food === amount.food)
      ? gramsUsedUp(amount, whole.food)
      : undefined;
  if (trimmed && gramsOf(whole)) return trimmed / gramsOf(whole)!;
  if (whole.food?.group === 'fruit' && amount.food && !isKindOf(whole.food, amount.food))
    return shareOfFruit(amount, whole);
  // The water in a syrup is free, so it takes as much sugar or honey as holds its sugar.
  if (
    amount.food &&
    whole.food &&
    isAmong(['syrup'], amount.food) &&
    SYRUP_BASES.has(whole.food.name) &&
    !isKindOf(whole.food, amount.food)
  )
    return sugarIn(whole) ? sugarIn(amount) / sugarIn(whole) : undefined;
  const isAlike = amount.unit === whole.unit || (HELPINGS.has(amount.unit) && HELPINGS.has(whole.unit));
  // One bottle is all of "70cl", and a sixth of "6 x 330ml".
  if (!amount.size && !isAlike && unitNamed(amount.unit)?.kind === 'container')
    return countOf(amount) / (whole.size ? countOf(whole) : 1);
  if (!amount.size && isAlike) return countOf(amount) / countOf(whole);
  const pack = { ...whole, food: whole.food ?? amount.food };
  for (const measure of isByVolume(pack) ? [millilitersOf, gramsOf] : [gramsOf, millilitersOf]) {
    const [part, all] = [measure(amount), measure(pack)];
    if (part !== undefined && all) return part / all;
  }
  const [part, all] = [amount, pack].map(roughGramsOf);
  return part !== undefined && all ? part / all : undefined;
}

function together(costs: readonly Cost[]): Cost {
  const missing = new Map<string, Cost['unpriced'][number]>();
  // A drizzle of oil must not hide a cup of it in another line.
  for (const each of costs.flatMap((cost) => cost.unpriced))
    if (!each.isSlight || !missing.has(each.name)) missing.set(each.name, each);
  return { total: costs.reduce((sum, { total }) => sum + total, 0), unpriced: [...missing.values()] };
}

const batchCosts = new WeakMap<Prep, Cost>();

/** The deepest preps first, and each once, however they nest. */
function batchCostOf(prep: Prep): Cost {
  for (const stack = [prep]; stack.length > 0;) {
    const top = stack.at(-1)!;
    const needed = top.parts.flatMap((part) => (part.prep && !batchCosts.has(part.prep) ? part.prep : []));
    if (needed.length > 0) stack.push(...needed);
    else if (!batchCosts.has(stack.pop()!)) batchCosts.set(top, together(top.parts.map(costOf)));
  }
  return batchCosts.get(prep)!;
}

/** Tap water and ice. */
export const isFree = ({ food, prep, product, missingRecipe }: Ingredient): boolean =>
  !prep &&
  !product &&
  food !== undefined &&
  ((!missingRecipe && FROM_THE_TAP.has(food.name)) || food.parent?.name === 'ice');

/** How many batches of its prep, or packs of its product, an ingredient takes. A text says why that can't be told. */
export function shareUsedBy(ingredient: Ingredient): number | string {
  const { food, prep, product } = ingredient;
  const hasAmount = ingredient.quantity !== undefined || ingredient.unit !== undefined;
  const usual = ingredient.garnish && food ? portionOf(food) : undefined;
  if (!hasAmount && !usual) return 'the line has no amount';
  const amount: Measurable = hasAmount ? ingredient : { ...usual, food };
  if (prep && WHOLE_BATCH.has(amount.unit ?? '')) return countOf(amount);
  const whole = prep ? prep.makes : product?.packAmount;
  if (!whole) return prep ? 'its recipe has no yield' : 'its product has no pack size';
  return (
    shareOf(prep ? amount : unbrewed(amount, whole), whole) ??
    `its amount can't be compared with the ${prep ? 'yield' : 'pack size'}`
  );
}

/** A staple that costs next to nothing: to taste, by the pinch, or a teaspoon at most. Oil to fry in is none. */
function isSlight(ingredient: Ingredient): boolean {
  const { food, prep, missingRecipe, quantity, unit, note, ownName } = ingredient;
  if (prep || missingRecipe || !food?.traits.has('staple')) return false;
  if (quantity === undefined && unit === undefined) return !/fry/i.test(`${ownName} ${note}`);
  return (millilitersOf(ingredient) ?? gramsOf(ingredient) ?? Infinity) <= MOST_SLIGHT_ML;
}

/** What one ingredient costs, from its product's price, or through its prep's lines and yield. */
export function costOf(ingredient: Ingredient): Cost {
  const cost = pricedOf(ingredient);
  return isSlight(ingredient)
    ? { ...cost, unpriced: cost.unpriced.map((each) => ({ ...each, isSlight: true })) }
    : cost;
}

/** Why an ingredient has no product, to follow "it". */
export const unmatched = ({ rivals }: Ingredient): string =>
  rivals
    ? `could be ${rivals.slice(0, 2).join(' or ')}${rivals.length > 2 ? ', or others' : ''}`
    : 'is not in the stock list';

function pricedOf(ingredient: Ingredient): Cost {
  const { ownName: name, prep, product } = ingredient;
  if (isFree(ingredient)) return { total: 0, unpriced: [] };
  if (!prep && !product)
    return unpriced(name, ingredient.missingRecipe ? 'it has no recipe' : `it ${unmatched(ingredient)}`);
  if (prep?.parts.length === 0) return unpriced(name, 'its recipe is made from itself');
  if (!prep && product?.price === undefined) return unpriced(name, 'its product has no price');
  const share = shareUsedBy(ingredient);
  if (typeof share === 'string') return unpriced(name, share);
  const all = prep ? batchCostOf(prep) : { total: product!.price!, unpriced: [] };
  return { total: share * all.total, unpriced: all.unpriced };
}

export function recipeCostOf(ingredients: readonly Ingredient[]): RecipeCost {
  const lines = ingredients.map((ingredient) => ({ name: ingredient.ownName, ...costOf(ingredient) }));
  return { ...together(lines), lines };
}
