import type { Item } from '@montagu/dishes';
import { costOf, nutritionOf, type Ingredient, type KnownIngredient } from '@montagu/foods';
import type { CreatedRecipe, CreationRequest } from './request.js';

/** A limit on something that adds up over one serving's ingredients. */
export interface Budget {
  /** For an error: "the cost limit of 1.2". */
  readonly name: string;
  readonly most: number;
  readonly isEnergy?: boolean;
  /** Nothing, where it can't be told. Such an ingredient can't be used, or the limit might be broken. */
  readonly spentOn: (ingredient: Ingredient) => number | undefined;
}

/** Salt, oil and a garnish are too little to break a limit on energy. */
const isSlight = ({ food, garnish }: Ingredient): boolean => garnish || (food?.traits.has('staple') ?? false);

function priceOf(ingredient: Ingredient): number | undefined {
  const isPriced = (each: Ingredient): boolean =>
    each.prep?.parts.length && each.prep.makes
      ? each.prep.parts.every(isPriced)
      : each.garnish || costOf(each).unpriced.every((left) => left.isSlight);
  return isPriced(ingredient) ? costOf(ingredient).total : undefined;
}

export function budgetsOf({ maxCost, maxKcal }: CreationRequest): Budget[] {
  const energyOf = (ingredient: Ingredient): number | undefined => {
    const { kcal, uncounted } = nutritionOf([ingredient]);
    return uncounted.length === 0 || kcal > 0 || isSlight(ingredient) ? kcal : undefined;
  };
  return [
    ...(maxCost === undefined ? [] : [{ name: `the cost limit of ${maxCost}`, most: maxCost, spentOn: priceOf }]),
    ...(maxKcal === undefined
      ? []
      : [{ name: `the limit of ${maxKcal} kcal`, most: maxKcal, isEnergy: true, spentOn: energyOf }]),
  ];
}

/** A measured component as a house recipe is, so that its cost and nutrition follow from its lines. */
export function throughLines(measured: KnownIngredient, { ingredient, preparation }: Item): KnownIngredient {
  if (!preparation?.lines.length) return measured;
  const { quantity, unit } = preparation.makes ?? ingredient;
  const makes = { quantity, unit, food: ingredient.food };
  return { ...measured, prep: { id: '', title: ingredient.ownName, lines: [], parts: preparation.lines, makes } };
}

export const isWithin = ({ most, spentOn }: Budget, { measured, servings }: CreatedRecipe): boolean =>
  measured.reduce((sum, each) => sum + (spentOn(each) ?? Infinity), 0) <= most * servings;
