import { listed, withArticle, type Method } from '@montagu/core';
import {
  builtInVocabulary,
  isAmong,
  isMeasure,
  isPoured,
  millilitersOf,
  plainIngredient,
  scaled,
  unitNamed,
  writeAmount,
  type Amount,
  type Ingredient,
  type UnitSystem,
} from '@montagu/foods';
import { balanceOf, CITRUS_ACID } from './balance.js';
import BAR from './generated/bar.js';
import { isIce, poursOf, type WrittenPour } from './pours.js';

export interface BatchOrder {
  method: Method;
  servings: number;
  units: UnitSystem;
  /** Words for the steps: "coupe", "a large cube of ice", "a lemon twist". */
  glass?: string;
  ice?: string;
  garnish?: string;
  /** What is poured hot, where its line may not say so. */
  hot?: readonly Ingredient[];
}

export interface Batch<T extends Ingredient = Ingredient> {
  /** The drink's ingredients in their order, each with its total for all the servings. */
  ingredients: T[];
  /** Stands for the ice that would have melted. Absent when each glass still meets ice. */
  water?: Ingredient;
  /** What stays out of the batch, each with its amount for one glass. */
  perGlass: T[];
  /** How much of the batch goes into each glass. */
  pour: Amount;
  steps: string[];
}

/** More are a quarter of a teaspoon, which can be measured. */
const MOST_DROPS = 24;
const TEASPOON_ML = unitNamed('teaspoon')!.milliliters!;

/** When an ingredient goes in. All but the first two are added a glass at a time. */
type Stage = 'mixed' | 'muddled' | 'rinsed' | 'shaken' | 'topped' | 'garnish';

const isPouredHot = (ingredient: Ingredient, { method, hot }: BatchOrder): boolean =>
  (method === 'none' || method === 'built') &&
  (Boolean(hot?.includes(ingredient) || ingredient.food?.traits.has('hot')) ||
    (ingredient.food?.group === 'drink' && /^hot /i.test(ingredient.ownName)));

function stageOf(ingredient: Ingredient, isInGlass: boolean, order: BatchOrder): Stage {
  const { method } = order;
  const { food, unit } = ingredient;
  if (unit === 'rinse' || unit === 'spray') return 'rinsed';
  if (!isInGlass && (ingredient.garnish || ingredient.optional || !isMeasure(unit))) {
    return food?.roles.includes('muddled') && !ingredient.garnish && !unit?.match(/wheel|twist|sprig/)
      ? 'muddled'
      : 'garnish';
  }
  const isFloat = unit === 'float' || /\bfloat/.test(ingredient.note ?? '');
  if (food?.traits.has('fizzy') || isFloat || isPouredHot(ingredient, order)) return 'topped';
  // Egg and cream keep badly, and get their texture from the shaker.
  if (food && (food.roles[0] === 'body' || (food.group === 'protein' && isPoured(food))) && method !== 'blended') {
    return method === 'shaken' ? 'shaken' : 'topped';
  }
  return food && !isPoured(food) && food.roles[0] !== 'sweetener' && !isMeasure(unit) ? 'muddled' : 'mixed';
}

const measure = (ml: number, units: UnitSystem): Amount =>
  scaled({ quantity: ml, unit: 'milliliter', food: builtInVocabulary().get('water') }, 1, units);

function totalOf(ingredient: Ingredient, pour: WrittenPour | undefined, { servings, units }: BatchOrder): Amount {
  const { quantity, unit } = ingredient;
  if (pour && (unit === 'part' || (quantity ?? unit) === undefined)) return measure(pour.ml * servings, units);
  if (unit !== 'dash' && unit !== 'drop') return scaled(ingredient, servings, units);
  const count = (quantity ?? 1) * servings;
  if (unit === 'drop' && count <= MOST_DROPS) return { quantity: count, unit };
  const total = scaled(ingredient, servings, units);
  // No jigger is fine enough for a batch's bitters, but spoons are.
  return total.unit === 'ounce'
    ? scaled({ quantity: millilitersOf({ ...ingredient, quantity: count })! / TEASPOON_ML, unit: 'teaspoon' }, 1, units)
    : total;
}

function stepsOf(at: (stage: Stage) => Ingredient[], batch: Omit<Batch, 'steps'>, order: BatchOrder): string[] {
  const { method, glass = 'glass', ice } = order;
  const names = (some: Ingredient[]): string => listed(some.map(({ ownName }) => ownName));
  const measured = (stage: Stage): string =>
    listed(at(stage).map((each) => `${writeAmount(scaled(each, 1, order.units))} ${each.ownName}`.trim()));
  const [mixed, muddled, rinsed, shaken, topped] = (['mixed', 'muddled', 'rinsed', 'shaken', 'topped'] as const).map(
    at,
  );
  const isHot = topped.some((each) => isPouredHot(each, order));
  const pour = `${writeAmount(batch.pour)} of the batch`;
  const over = ice ?? (method === 'built' && !isHot ? 'ice' : undefined);
  const into = `into ${withArticle(isHot ? `warm ${glass}` : over ? glass : `chilled ${glass}`)}${over ? ` over ${over}` : ''}`;
  const isFresh = mixed.some(({ composition }) => composition && composition.acid >= CITRUS_ACID);
  const garnish = order.garnish ?? (at('garnish').length > 0 ? `the ${names(at('garnish'))}` : undefined);

  let serving = `pour ${pour} ${into}`;
  if (method === 'blended')
    serving = `blend ${pour} with about the same weight of crushed ice, up to four at a time, and pour ${into}`;
  else if (shaken.length > 0) {
    serving = `shake ${pour} with ${measured('shaken')}, first without ice and then with it, and strain ${into}`;
  }
  return [
    mixed.length > 0 &&
      `Stir the ${names([...mixed, ...(batch.water ? [batch.water] : [])])} together in a large container.`,
    batch.water && 'The water stands for melted ice, so the drinks need no more stirring or shaking with ice.',
    muddled.length > 0 &&
      (method === 'blended' || muddled.some(({ food }) => food && isAmong(BAR.pulpy, food))
        ? `Blend in the ${names(muddled)}.`
        : `Muddle the ${names(muddled)}, steep in the batch for 30 minutes, and fine-strain.`),
    !isHot &&
      `Bottle and chill for at least 2 hours.${isFresh ? ' Use it the same day, and shake the bottle first.' : ''}`,
    rinsed.length > 0 && `Rinse each ${glass} with the ${names(rinsed)}.`,
    `For each drink, ${serving}.`,
    topped.length > 0 && `Top each with ${measured('topped')}.`,
    garnish && `Garnish each with ${garnish}.`,
  ].filter((step): step is string => !!step);
}

/** One drink's measured ingredients as a batch that is made ahead. It is worth it from about three servings. */
export function batchOf<T extends Ingredient>(drink: readonly T[], order: BatchOrder): Batch<T> {
  const { method, servings, units } = order;
  const pours = new Map(poursOf(drink).pours.map((pour) => [pour.ingredient, pour]));
  const at = (...stages: Stage[]): T[] =>
    drink.filter((each) => !isIce(each.food) && stages.includes(stageOf(each, pours.has(each), order)));

  const base = at('mixed', 'muddled').flatMap((each) => pours.get(each) ?? []);
  const isDiluted = (method === 'stirred' || method === 'shaken') && at('shaken').length === 0;
  const poured = balanceOf(base, 'none').volumeMl;
  const pour = measure(isDiluted ? balanceOf(base, method).volumeMl : poured, units);
  const water = builtInVocabulary().get('water');
  // The water takes up the rounding of the pour, so that the last glass is as full as the first.
  const melted = isDiluted ? millilitersOf({ ...pour, food: water })! - poured : 0;
  const batch = {
    ingredients: drink.map((each) => ({
      ...each,
      quantityMax: undefined,
      ...totalOf(each, pours.get(each), order),
    })),
    water: melted > 0 ? plainIngredient(water, measure(melted * servings, units)) : undefined,
    perGlass: at('rinsed', 'shaken', 'topped', 'garnish'),
    pour,
  };
  return { ...batch, steps: stepsOf(at, batch, order) };
}
