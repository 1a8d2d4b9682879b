import { listed } from '@montagu/core';
import {
  isKindOf,
  isMeasure,
  isPoured,
  type Composition,
  type Food,
  gramsOf,
  millilitersOf,
  portionOf,
  unitNamed,
  type Ingredient,
} from '@montagu/foods';
import { CITRUS_ACID, WATER, type Pour } from './balance.js';
import { SMALLEST_POUR_ML } from './measures.js';

/** A caller's own figures for a food and its kinds, or for the `name` of an ingredient that the vocabulary lacks. */
export interface Override extends Partial<Composition> {
  of: Food | string;
}

export interface WrittenPour extends Pour {
  readonly ingredient: Ingredient;
}

export interface Measured {
  pours: WrittenPour[];
  /** What the lines left open and how it was settled, as sentences. */
  assumptions: string[];
}

const TOP_UP_ML = 90;
const WINE_TOP_UP_ML = 60;
/** A part is this much, or less if a spirit would otherwise pass a double. */
const PART_ML = 30;
const DOUBLE_ML = 60;
/** The share of a whole fruit that muddling gets into the drink. */
const MUDDLED_YIELD = 0.45;
const PIECE_ML = 7.5;
/** One or two of these cuts go on the rim. More are meant to be muddled. */
const DECORATIVE_CUTS = new Set(['slice', 'wedge', 'wheel', 'twist', 'sprig', 'strip', 'spear', 'stick', 'ring']);

export const isIce = (food: Food | undefined): boolean => !!food && (food.name === 'ice' || isIce(food.parent));
const isLong = ({ food }: Ingredient): boolean =>
  !!food && (food.roles[0] === 'lengthener' || food.traits.has('fizzy'));
export const isMeasured = ({ unit }: Ingredient): boolean => isMeasure(unit);

/** Whether a drink's ingredient goes on top rather than in. */
export function isDecoration(ingredient: Ingredient): boolean {
  const { food, garnish, quantity = 1, unit = '' } = ingredient;
  if (garnish) return !isLong(ingredient);
  if (isMeasured(ingredient) || !food) return false;
  if (DECORATIVE_CUTS.has(unit) && quantity <= 2) return true;
  return food.roles[0] === 'garnish' && (quantity <= 3 || !food.composition);
}

/** A whole or half lime in a sweetened drink with no other acid is muddled, as in a Caipirinha. */
function isMuddledCitrus(ingredient: Ingredient, all: readonly Ingredient[]): boolean {
  const isSour = ({ composition }: Ingredient): boolean => (composition?.acid ?? 0) >= CITRUS_ACID;
  const { garnish, quantity, unit } = ingredient;
  if (garnish || unit || quantity === undefined || !isSour(ingredient)) return false;
  return (
    all.some(({ food }) => food?.roles[0] === 'sweetener') && !all.some((each) => isSour(each) && isMeasured(each))
  );
}

/** The override for the nearest kind. */
function overrideFor({ food, name }: Ingredient, overrides: readonly Override[]): Override | undefined {
  const depth = ({ of }: Override): number => (typeof of === 'string' ? 0 : of.ancestors.length);
  return overrides
    .filter(({ of }) => (typeof of === 'string' ? !food && of === name : food && isKindOf(food, of)))
    .sort((a, b) => depth(b) - depth(a))[0];
}

/** An override beats even a strength that the line states. */
function compositionOf({ composition, abv }: Ingredient, own: Override | undefined): Composition | undefined {
  if (!own && (composition || abv === undefined)) return composition;
  const usual = composition ?? { ...WATER, abv: abv ?? 0 };
  return { abv: own?.abv ?? usual.abv, sugar: own?.sugar ?? usual.sugar, acid: own?.acid ?? usual.acid };
}

function partSize(ingredients: readonly Ingredient[]): number {
  const most = ingredients.reduce(
    (parts, each) => (each.unit === 'part' && !isLong(each) ? Math.max(parts, each.quantity ?? 1) : parts),
    0,
  );
  return most > 0 && most < 1 ? DOUBLE_ML : Math.min(PART_ML, DOUBLE_ML / most);
}

const inMl = (ml: number): string => `${Number(ml.toPrecision(ml < 100 ? 2 : 3))} ml`;

/** A count of fruit or vegetables, which gives up only its juice. */
function muddledVolume(ingredient: Ingredient, whole: number, liquid: number): number {
  // A bar book's "3 cucumber" means slices: no drink is mostly pulp.
  const isPieces = liquid > 0 && whole * MUDDLED_YIELD > liquid;
  return isPieces ? Math.min(liquid / 3, Math.max(1, ingredient.quantity ?? 1) * PIECE_ML) : whole * MUDDLED_YIELD;
}

/** How much goes into the drink, and what had to be assumed to say so. `liquid` is the total of the measured lines. */
function volumeOf(ingredient: Ingredient, part: number, liquid: number): { ml?: number; assumed?: string } {
  const { food, quantity, unit } = ingredient;
  const name = ingredient.ownName;
  if (unit === 'part') return { ml: (quantity ?? 1) * part, assumed: `One part is ${inMl(part)}.` };
  const isProduce = !!food && ['fruit', 'vegetable', 'seasoning'].includes(food.group) && !isPoured(food);
  // Pulp is about as dense as water, whatever a cup of the pieces weighs.
  const pulp = isProduce && !isMeasured(ingredient) && !unitNamed(unit)?.milliliters && gramsOf(ingredient);
  if (pulp) {
    const ml = muddledVolume(ingredient, pulp, liquid);
    return { ml, assumed: `Muddling the ${name} gives ${inMl(ml)}.` };
  }
  const stated = millilitersOf(ingredient);
  if (stated !== undefined) return { ml: stated };
  if (isLong(ingredient)) {
    const ml = (ingredient.composition?.abv ?? 0) >= 9 ? WINE_TOP_UP_ML : TOP_UP_ML;
    return { ml, assumed: `Topping up with ${name.replace(/^top /i, '')} takes ${inMl(ml)}.` };
  }
  const ml = food && millilitersOf({ ...portionOf(food), food });
  return { ml, assumed: ml ? `With no measure given, the ${name} is a usual ${inMl(ml)}.` : undefined };
}

/** What a drink's lines put in the glass. Ice is left to the method's dilution. */
export function poursOf(ingredients: readonly Ingredient[], overrides: readonly Override[] = []): Measured {
  const pours: WrittenPour[] = [];
  const assumptions = new Set<string>();
  const strengths = new Set<string>();
  const leftOut = new Map<string, Set<string>>();
  const leaveOut = (why: string, ingredient: Ingredient): unknown =>
    leftOut.set(why, (leftOut.get(why) ?? new Set<string>()).add(ingredient.ownName));
  const part = partSize(ingredients);
  const liquid = ingredients.filter(isMeasured).reduce((sum, each) => sum + (volumeOf(each, part, 0).ml ?? 0), 0);
  for (const ingredient of ingredients) {
    const { food } = ingredient;
    const override = overrideFor(ingredient, overrides);
    const composition = compositionOf(ingredient, override);
    if (isIce(food)) assumptions.add("Ice counts only through the method's dilution.");
    else if (isDecoration(ingredient) && !isMuddledCitrus(ingredient, ingredients))
      leaveOut('as garnish or to taste', ingredient);
    else if (ingredient.optional) leaveOut('as optional', ingredient);
    else if (!food && !composition) leaveOut('as unknown', ingredient);
    else if (!composition && unitNamed(ingredient.unit)?.kind !== 'volume') leaveOut('as not poured', ingredient);
    else {
      const { ml, assumed } = volumeOf(ingredient, part, liquid);
      if (ml === undefined) leaveOut('for want of a measure', ingredient);
      if (!ml) continue;
      if (assumed) assumptions.add(assumed);
      if (!composition && ml >= SMALLEST_POUR_ML) assumptions.add(`The ${ingredient.ownName} counts as water.`);
      if (ingredient.alternatives.length > 0) assumptions.add(`Where there is a choice, the first is poured.`);
      if (
        ingredient.strength === 'usual' &&
        override?.abv === undefined &&
        composition?.abv &&
        ml >= SMALLEST_POUR_ML
      ) {
        strengths.add(`${ingredient.ownName} at ${composition.abv}%`);
      }
      // An egg, a sugar cube or a splash can't be poured to a new measure.
      const fixed = !isMeasured(ingredient) && !isLong(ingredient);
      pours.push({ ingredient, food, ml, composition: composition ?? WATER, fixed });
    }
  }
  if (strengths.size > 0)
    assumptions.add(`With no strength given, the usual one is assumed: ${listed([...strengths])}.`);
  for (const [why, names] of leftOut) assumptions.add(`Left out ${why}: ${listed([...names])}.`);
  return { pours, assumptions: [...assumptions] };
}
