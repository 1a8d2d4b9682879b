import type { Composition, Food } from '../vocabulary/food.js';
import { densityOf } from '../amounts/measures.js';
import table from './generated/nutrients.js';

export type FoodForm = 'usual' | 'cooked' | 'dried' | 'canned' | 'unsalted';

/** An entry of `nutrients.yaml`, which explains the fields. */
export interface Figures {
  usda: string;
  kcal: number;
  protein: number;
  fat: number;
  carbohydrate: number;
  sugar?: number;
  sodium: number;
  density?: number;
  loss?: number;
}

export const NUTRIENTS = ['kcal', 'protein', 'fat', 'carbohydrate', 'sugar', 'sodium', 'alcohol'] as const;

/** In grams, with sodium in milligrams. */
export type Nutrients = Record<(typeof NUTRIENTS)[number], number>;

export const NO_NUTRIENTS = Object.fromEntries(NUTRIENTS.map((name) => [name, 0])) as Readonly<Nutrients>;

export const GRAMS_PER_ML_OF_ALCOHOL = 0.789;
/** The USDA's factors. */
const KCAL_PER_GRAM = { protein: 4, fat: 9, carbohydrate: 3.87, alcohol: 6.93 };

const entryOf = (form: FoodForm, { name }: Food): Figures | undefined =>
  Object.hasOwn(table[form], name) ? table[form][name] : undefined;

/** The figures of the food or of its nearest kind, and the form that they are for. */
export function figuresOf(
  food: Food | undefined,
  form: FoodForm = 'usual',
): { figures: Figures; form: FoodForm } | undefined {
  if (!food) return undefined;
  const own = entryOf(form, food);
  if (own) return { figures: own, form };
  const usual = entryOf('usual', food);
  // Drying changes a food far more than its kind does: a dried mango is no fresh one.
  const isFresh = form === 'dried' && usual && usual.kcal < FRESH_KCAL;
  const inherited = !usual || isFresh ? figuresOf(food.parent, form) : undefined;
  return usual && inherited?.form !== 'dried' ? { figures: usual, form: 'usual' } : inherited;
}

/** Below this much energy in 100 g, a food is mostly water. */
const FRESH_KCAL = 130;

/** What a weight of something holds. Its alcohol is always its own, and so is its sugar where it has no figures. */
export function nutrientsIn(
  { grams, milliliters }: { grams: number; milliliters: number },
  figures: Figures | undefined,
  composition: Composition | undefined,
): Nutrients {
  const alcohol = (milliliters * (composition?.abv ?? 0) * GRAMS_PER_ML_OF_ALCOHOL) / 100;
  const of = (name: keyof Figures & keyof Nutrients): number => (grams * (figures?.[name] ?? 0)) / 100;
  const dissolved = (milliliters * (composition?.sugar ?? 0)) / 100;
  const [protein, fat] = [of('protein'), of('fat')];
  const carbohydrate = figures ? of('carbohydrate') : dissolved;
  const sugar = figures?.sugar === undefined ? Math.min(carbohydrate, dissolved) : of('sugar');
  const kcal =
    figures && alcohol === 0
      ? of('kcal')
      : protein * KCAL_PER_GRAM.protein +
        fat * KCAL_PER_GRAM.fat +
        carbohydrate * KCAL_PER_GRAM.carbohydrate +
        alcohol * KCAL_PER_GRAM.alcohol;
  return { kcal, protein, fat, carbohydrate, sugar, sodium: of('sodium'), alcohol };
}

/** The energy in a measure of something poured, as `nutritionOf` counts it. */
export function kcalOf(food: Food | undefined, composition: Composition, milliliters: number): number {
  const figures = figuresOf(food)?.figures;
  const grams = milliliters * (densityOf(food) ?? figures?.density ?? 1);
  return nutrientsIn({ grams, milliliters }, figures, composition).kcal;
}
