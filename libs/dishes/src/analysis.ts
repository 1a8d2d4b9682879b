import type { Method } from '@montagu/core';
import { dietFactsOf, type DietFacts, GROUPS, type Group, type Ingredient, weightOf } from '@montagu/foods';
import { balanceOf, type Balance } from './cocktail/balance/balance.js';
import { isDrink } from './cocktail/balance/drink.js';
import { poursOf, type Measured, type Override } from './cocktail/balance/pours.js';
import { likelyMethod, styleOf } from './cocktail/balance/recognition.js';
import { classicRangesOf, rangesOf, type Ranges, type StyleName, type StyleRanges } from './cocktail/balance/styles.js';
import { describeRepair, faultsOf, repairOf, unitOf, type Fault } from './cocktail/balance/verdict.js';

export interface AnalysisOptions {
  /** Giving a method or a style says that this is a drink. */
  method?: Method;
  style?: StyleName;
  overrides?: readonly Override[];
  /** What a collection has taught. */
  ranges?: StyleRanges;
}

export interface DrinkAnalysis {
  /** As served. */
  balance: Balance;
  undiluted: Balance;
  method: Method;
  style: StyleName;
  ranges: Ranges;
  /** The worst first. */
  faults: Fault[];
  /** "balanced", or the faults and their fix: "too sweet: take the simple syrup down to 15 ml". */
  verdict: string;
}

export interface Analysis extends DietFacts, Partial<DrinkAnalysis> {
  unknown: string[];
  /** Shares by weight, the largest first. They add up to 1. */
  groups: { group: Group; share: number }[];
  assumptions: string[];
}

function groupShares(ingredients: readonly Ingredient[], assumptions: string[]): Analysis['groups'] {
  const grams = new Map<Group, number>();
  const guessed = new Set<string>();
  for (const ingredient of ingredients) {
    const { food } = ingredient;
    if (!food) continue;
    const weight = weightOf(ingredient);
    if (weight.isGuess) guessed.add(food.name);
    grams.set(food.group, (grams.get(food.group) ?? 0) + weight.grams);
  }
  if (guessed.size > 0) assumptions.push(`Weighed as one usual portion: ${new Intl.ListFormat('en').format(guessed)}.`);
  const total = [...grams.values()].reduce((sum, weight) => sum + weight, 0);
  return GROUPS.filter((group) => grams.get(group))
    .map((group) => ({ group, share: grams.get(group)! / total }))
    .sort((a, b) => b.share - a.share);
}

function judge({ pours, assumptions }: Measured, options: AnalysisOptions): DrinkAnalysis {
  const style = options.style ?? styleOf(pours, options.method);
  const method = options.method ?? likelyMethod(pours, style);
  const balance = balanceOf(pours, method);
  const usual = rangesOf(style, options.ranges);
  const classic = classicRangesOf(style);
  const leanings = faultsOf(balance, usual);
  const isClassic = classic && leanings.length > 0 && faultsOf(balance, classic).length === 0;
  if (isClassic) {
    const leaning = new Intl.ListFormat('en').format(leanings);
    assumptions.push(
      `It is judged by the wider ranges of classic recipes. By the style's usual ones it is ${leaning}.`,
    );
  }
  const ranges = isClassic ? classic : usual;
  const faults = isClassic ? [] : leanings;
  let verdict = 'balanced';
  if (faults.length > 0) {
    const unit = unitOf(pours);
    const repair = repairOf(pours, faults, { method, ranges, unit });
    const fix = repair
      ? describeRepair(pours, repair, unit)
      : `no change of measures brings it into the ${style} style`;
    verdict = `${new Intl.ListFormat('en').format(faults)}: ${fix}`;
  }
  return { balance, undiluted: balanceOf(pours, 'none'), method, style, ranges, faults, verdict };
}

/** What is in a recipe and, if it is a drink, whether it is in balance. */
export function analyze(ingredients: readonly Ingredient[], options: AnalysisOptions = {}): Analysis {
  const measured = poursOf(ingredients, options.overrides);
  const isMeantAsDrink = (options.method ?? options.style) !== undefined || isDrink(ingredients, measured.pours);
  const drink = isMeantAsDrink && measured.pours.length > 0 ? judge(measured, options) : undefined;
  const assumptions = isMeantAsDrink ? measured.assumptions : [];
  if (drink && !options.method) {
    assumptions.push(`With no method given, it is taken as ${drink.method === 'none' ? 'undiluted' : drink.method}.`);
  }
  // A drink's shares are of what is in the glass, which `poursOf` has already accounted for.
  const weighed = drink
    ? measured.pours.map(({ ingredient, ml }) => ({
        ...ingredient,
        quantity: ml,
        quantityMax: undefined,
        size: undefined,
        unit: 'milliliter',
      }))
    : ingredients;
  return {
    ...dietFactsOf(ingredients),
    unknown: [...new Set(ingredients.filter(({ food }) => !food).map(({ name }) => name))],
    groups: groupShares(weighed, assumptions),
    ...drink,
    assumptions,
  };
}
