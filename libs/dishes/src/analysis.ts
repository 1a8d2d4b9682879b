import { listed, sumOf, type Method } from '@montagu/core';
import {
  dietFactsOf,
  type DietFacts,
  GROUPS,
  type Group,
  type Ingredient,
  isMeasure,
  millilitersOf,
  nutritionOf,
  type Nutrition,
  weightOf,
} from '@montagu/foods';
import { balanceOf, WATER, type Balance } from './cocktail/balance/balance.js';
import { isDrink } from './cocktail/balance/drink.js';
import type { Fault } from './cocktail/balance/names.js';
import { isDecoration, isIce, poursOf, type Override, type WrittenPour } from './cocktail/balance/pours.js';
import { holdsItsWater } from './cocktail/balance/recognition.js';
import { fixFor } from './cocktail/balance/repair.js';
import type { Ranges, StyleName } from './cocktail/balance/styles.js';
import { judge, type JudgingOptions } from './cocktail/balance/verdict.js';

// This file is also an entry of its own, for the command, which would wait for all that creation knows.
export { styleNamed, type StyleRanges } from './cocktail/balance/styles.js';
export type { Override };

/** Giving a method or a style says that this is a drink. */
export interface AnalysisOptions extends JudgingOptions {
  overrides?: readonly Override[];
  /** What a title or a remark names. It counts only for allergens and diets. */
  mentioned?: readonly Ingredient[];
  /** How many the lines serve, where that is known. */
  servings?: number;
}

export interface DrinkAnalysis {
  /** As served. */
  balance: Balance;
  undiluted: Balance;
  method: Method;
  style: StyleName;
  /** Within the style: "old fashioned", "daisy". */
  family: string;
  ranges: Ranges;
  /** The worst first. */
  faults: Fault[];
  /** "balanced", or the faults and their fix: "too sweet: take the simple syrup down to 15 ml". */
  verdict: string;
}

export interface Analysis extends DietFacts, Partial<DrinkAnalysis> {
  /** Shares by weight, the largest first. They add up to 1. */
  groups: { group: Group; share: number }[];
  /** For all the lines. */
  nutrition: Nutrition;
  servings?: number;
  perServing?: Nutrition;
  assumptions: string[];
}

function groupShares(ingredients: readonly Ingredient[], assumptions: string[]): Analysis['groups'] {
  const grams = new Map<Group, number>();
  const guessed = new Set<string>();
  for (const ingredient of ingredients) {
    const group = ingredient.food?.group ?? (ingredient.prep && 'other');
    if (!group) continue;
    const weight = weightOf(ingredient);
    if (weight.isGuess) guessed.add(ingredient.ownName);
    grams.set(group, (grams.get(group) ?? 0) + weight.grams);
  }
  if (guessed.size > 0)
    assumptions.push(`For the shares by weight, taken as one usual portion: ${listed([...guessed])}.`);
  const total = sumOf([...grams.values()]);
  return GROUPS.filter((group) => grams.get(group))
    .map((group) => ({ group, share: grams.get(group)! / total }))
    .sort((a, b) => b.share - a.share);
}

function analyzeDrink(pours: readonly WrittenPour[], options: AnalysisOptions): DrinkAnalysis {
  const judgment = judge(pours, options);
  const { family, faults } = judgment;
  return {
    ...judgment,
    undiluted: balanceOf(pours, 'none'),
    style: family.style,
    family: family.name,
    verdict: faults.length > 0 ? `${listed(faults)}: ${fixFor(pours, judgment, options)}` : 'balanced',
  };
}

/** A drink's ingredients at the measures that reach the glass, with a top-up or a part settled, and without garnish. */
function inTheGlass(ingredients: readonly Ingredient[], pours: readonly WrittenPour[]): Ingredient[] {
  const poured = new Set(pours.map(({ ingredient }) => ingredient));
  return [
    ...pours.map(({ ingredient, ml, composition }) => ({
      ...ingredient,
      // Water stands in for the composition of what has none, but not for its nutrients.
      composition: composition === WATER ? undefined : composition,
      ...(isMeasure(ingredient.unit) && ingredient.unit !== 'part'
        ? {}
        : { quantity: ml, quantityMax: undefined, size: undefined, unit: 'milliliter' }),
    })),
    ...ingredients.filter((each) => !poured.has(each) && !each.optional && !isIce(each.food) && !isDecoration(each)),
  ];
}

/** From this share of a drink's volume, figures that leave the unknown lines out describe some other drink. */
const MOST_UNKNOWN = 0.1;

/** The measured lines that are not known, if they are too much of the drink to leave out. */
function tooMuchUnknown(ingredients: readonly Ingredient[], pours: readonly WrittenPour[]): string[] {
  const poured = new Set(pours.map(({ ingredient }) => ingredient));
  const unknown = ingredients.filter(
    (each) => !each.food && !poured.has(each) && !each.optional && !each.garnish && millilitersOf(each),
  );
  const missing = unknown.reduce((sum, each) => sum + millilitersOf(each)!, 0);
  const all = pours.reduce((sum, { ml }) => sum + ml, missing);
  return missing >= MOST_UNKNOWN * all ? unknown.map(({ ownName }) => ownName) : [];
}

/** What is in a recipe and, if it is a drink, whether it is in balance. */
export function analyze(ingredients: readonly Ingredient[], options: AnalysisOptions = {}): Analysis {
  const measured = poursOf(ingredients, options.overrides);
  const isMeantAsDrink = (options.method ?? options.style) !== undefined || isDrink(ingredients, measured.pours);
  const missing = isMeantAsDrink ? tooMuchUnknown(ingredients, measured.pours) : [];
  const isJudged = isMeantAsDrink && measured.pours.length > 0 && missing.length === 0;
  const drink = isJudged ? analyzeDrink(measured.pours, options) : undefined;
  const assumptions = isMeantAsDrink && missing.length === 0 ? measured.assumptions : [];
  if (missing.length > 0) {
    const names = listed(missing);
    assumptions.push(
      `Strength and balance can't be told without ${names}. Add the kind of drink to its line, such as gin.`,
    );
  }
  if (drink && drink.method === 'none' && options.method !== 'none' && holdsItsWater(measured.pours)) {
    assumptions.push('It is a batch that holds its own water, so no melted ice is added.');
  } else if (drink && !options.method) {
    assumptions.push(`With no method given, it is taken as ${drink.method === 'none' ? 'undiluted' : drink.method}.`);
  }
  const eaten = drink ? inTheGlass(ingredients, measured.pours) : ingredients;
  const nutrition = nutritionOf(eaten);
  assumptions.push(...nutrition.assumptions);
  const { servings } = options;
  return {
    ...dietFactsOf([...ingredients, ...(options.mentioned ?? [])]),
    groups: groupShares(eaten, assumptions),
    ...drink,
    ...(drink && {
      balance: { ...drink.balance, kcal: nutrition.kcal },
      undiluted: { ...drink.undiluted, kcal: nutrition.kcal },
    }),
    nutrition,
    servings,
    perServing: servings ? nutritionOf(eaten, servings) : undefined,
    assumptions,
  };
}
