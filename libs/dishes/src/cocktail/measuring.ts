import {
  flavorOf,
  isAmong,
  isPoured,
  millilitersOf,
  portionOf,
  rowFor,
  unitNamed,
  type Amount,
  type KnownIngredient,
  type LineReader,
  type UnitSystem,
} from '@montagu/foods';
import type { Part } from '../repertoire/craft.js';
import { amountIn } from '../repertoire/patterns.js';
import type { Balance } from './balance/balance.js';
import { measureOf, METRIC_OUNCE_ML, SMALLEST_POUR_ML } from './balance/measures.js';
import { poursOf } from './balance/pours.js';
import { solveMeasures } from './balance/solver.js';
import type { Range, Ranges } from './balance/styles.js';
import type { Formula } from './formula.js';
import HANDLING from './generated/handling.js';
import { takesARinsesPlace } from './steps.js';

const OUNCE_ML = unitNamed('fluid ounce')!.milliliters!;
const DASHED = new Set(['muddled', 'foam', 'bitters', 'seasoning', 'garnish']);
/** The measures that a bartender moves to bring a drink into balance. */
const ADJUSTED = new Set(['citrus', 'cordial', 'syrup', 'liqueur', 'sweet wine', 'soda', 'juice']);
/** For a job that the formula has no measure for. */
const SPARE_ML: Record<string, number> = {
  base: 30,
  juice: 30,
  soda: 60,
  sparkling: 45,
  coffee: 30,
  cream: 30,
  syrup: 7.5,
  liqueur: 7.5,
};
/** With the solver's slack of a fifth, these are about a small bottle and an ounce and a quarter. */
const MOST_ML = { soda: 165, citrus: 31 };
/** Past this much solving, the measures are no longer those of the formula. */
const MOST_MOVEMENT = 1.6;

const around = (value: number, share: number, least: number): Range => {
  const slack = Math.max(value * share, least);
  return { min: Math.max(0, value - slack), max: value + slack };
};

/** A new drink may be a little drier than its model, but hardly sweeter. */
const rangesAround = ({ abv, sugar, acid }: Balance, looseness: number): Ranges => ({
  abv: abv <= 0.5 ? { min: 0, max: 0.5 } : around(abv, 0.25 * looseness, 2),
  sugar: around(sugar * 0.97, 0.1 * looseness, 0.7 * looseness),
  acid: around(acid, 0.12 * looseness, 0.12 * looseness),
});

/** The amount of something that is dashed, counted or pinched. */
function dashedAmount({ job, item: { ingredient } }: Part, reader: LineReader): Amount {
  const { food, quantity, unit } = ingredient;
  if (quantity !== undefined) return { quantity, unit };
  const listed = rowFor(HANDLING.amounts, food);
  if (listed) return amountIn(listed.amount, reader);
  const portion = portionOf(food);
  const { kind, milliliters = 0 } = unitNamed(portion?.unit) ?? {};
  if (portion && kind !== 'weight' && (job === 'muddled' || milliliters < SMALLEST_POUR_ML)) return portion;
  if (job === 'foam') return portion ?? { quantity: 1, unit: 'ounce' };
  if (job === 'muddled') return { quantity: 2, unit: 'tablespoon' };
  if (job === 'garnish') return { quantity: 1, unit: 'piece' };
  return food.composition || food.traits.has('wet') ? { quantity: 2, unit: 'dash' } : { quantity: 1, unit: 'pinch' };
}

/** The most that a drink takes of an accent: what its palette says, or for a loud one its usual portion. */
function mostOf({ job, model, item: { ingredient, preparation } }: Part): number {
  const { food, quantity } = ingredient;
  if (quantity !== undefined && !preparation) return millilitersOf(ingredient) ?? Infinity;
  const loud = rowFor(HANDLING.most, food);
  if (loud) return loud.ounces * OUNCE_ML;
  if (job === 'soda' || job === 'citrus') return Math.max(MOST_ML[job], (model && millilitersOf(model)) ?? 0);
  if (job !== 'liqueur' && job !== 'amaro' && job !== 'second') return Infinity;
  const portion = millilitersOf({ ...portionOf(food), food }) ?? Infinity;
  return Math.max(OUNCE_ML / 4, portion * (flavorOf(food).intensity === 3 ? 1.5 : 2));
}

export function startingAmount(part: Part, reader: LineReader): Amount {
  const { job, model, item } = part;
  const { food, composition } = item.ingredient;
  if (takesARinsesPlace(part)) return { quantity: 1, unit: 'rinse' };
  if (DASHED.has(job) || (job === 'cream' && isAmong(['egg'], food))) return dashedAmount(part, reader);
  let ml = (model && millilitersOf(model)) || (SPARE_ML[job] ?? 15);
  const [usual, own] = [model?.composition, composition];
  // A stronger spirit, or a sweeter syrup, gets a shorter measure, unless the spirit's is short already.
  if (usual && own && job === 'base' && own.abv > usual.abv * 1.2 && ml >= OUNCE_ML) ml *= usual.abv / own.abv;
  if (usual?.sugar && own?.sugar && job === 'syrup') ml *= Math.min(1.5, usual.sugar / own.sugar);
  if (item.ingredient.name.endsWith('sugar cube')) return { quantity: 1 };
  if (isAmong(HANDLING.spooned, food)) return { quantity: Math.max(1, Math.round(ml / 5)), unit: 'teaspoon' };
  ml = Math.min(ml, mostOf(part));
  return ml < SMALLEST_POUR_ML ? { quantity: 2, unit: 'dash' } : { quantity: ml, unit: 'milliliter' };
}

function jiggered(ml: number, ingredient: KnownIngredient, units: UnitSystem): Amount {
  const { quantity } = measureOf(ml, 'ounce');
  if (quantity < 0.25) return { quantity: 1, unit: 'barspoon' };
  if (units === 'metric') return { quantity: quantity * METRIC_OUNCE_ML, unit: 'milliliter' };
  // A plain ounce of ice cream would be read as a weight.
  const isFluid = millilitersOf({ quantity: 1, unit: 'ounce', food: ingredient.food }) === OUNCE_ML;
  return { quantity, unit: isFluid ? 'ounce' : 'fluid ounce' };
}

/** One drink's ingredients, in pourable measures that give it the formula's balance. Nothing, if none do. */
export function measured(
  parts: readonly Part[],
  formula: Formula,
  reader: LineReader,
): ((units: UnitSystem) => KnownIngredient[]) | undefined {
  const start = parts.map((part) => ({
    ...part.item.ingredient,
    garnish: part.job === 'garnish',
    note: part.model?.note === 'floated' ? 'floated' : part.item.ingredient.note,
    ...startingAmount(part, reader),
  }));
  const { pours } = poursOf(start);
  const places = pours.map(({ ingredient }) => start.indexOf(ingredient as (typeof start)[number]));
  const isJiggered = (at: number): boolean => start[at].unit === 'milliliter';
  const isImprovised = parts.some(({ model, job }) => !model && !DASHED.has(job));
  const goal = {
    method: formula.method,
    ranges: rangesAround(formula.balance, isImprovised ? 2 : 1),
    unit: 'ounce',
  } as const;
  const dialed = pours.map((pour, index) => {
    const at = places[index];
    if (!isJiggered(at)) return { ...pour, fixed: true };
    const isFree = (isImprovised || ADJUSTED.has(parts[at].job)) && pour.ml < mostOf(parts[at]);
    return { ...pour, ml: measureOf(pour.ml, 'ounce').quantity * OUNCE_ML, fixed: !isFree };
  });
  const { ml, balanced, movement } = solveMeasures(dialed, goal);
  if (
    !balanced ||
    movement > MOST_MOVEMENT ||
    places.some((at, index) => isJiggered(at) && ml[index] > mostOf(parts[at]) * 1.2)
  )
    return undefined;
  return (units) =>
    start.map((ingredient, at) => {
      // A foam keeps its own amount, but is poured with the same jigger.
      if (!isJiggered(at) && !(ingredient.unit === 'ounce' && isPoured(ingredient.food))) return ingredient;
      const poured = isJiggered(at) ? ml[places.indexOf(at)] : undefined;
      return { ...ingredient, ...jiggered(poured ?? millilitersOf(ingredient)!, ingredient, units) };
    });
}
