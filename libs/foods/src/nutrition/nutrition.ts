import { gramsOf, millilitersOf } from '../amounts/measures.js';
import { isMeasure } from '../amounts/rounding.js';
import { unitNamed } from '../amounts/units.js';
import { shareUsedBy } from '../house/cost.js';
import type { Prep } from '../house/house.js';
import type { Ingredient } from '../ingredient.js';
import { builtInVocabulary } from '../vocabulary/built-in.js';
import { contentsOf } from '../vocabulary/contents.js';
import { figuresOf, GRAMS_PER_ML_OF_ALCOHOL, NO_NUTRIENTS, NUTRIENTS, nutrientsIn } from './figures.js';
import type { Figures, FoodForm, Nutrients } from './figures.js';

export interface Nutrition extends Nutrients {
  /** Of 14 g of alcohol, as in the United States. */
  standardDrinks: number;
  /** Of 10 ml of alcohol. */
  ukUnits: number;
  /** What is not in the figures, for want of a weight or of figures of its own. */
  uncounted: string[];
  /** What was left open and how it was settled, as sentences. */
  assumptions: string[];
}

const STANDARD_DRINK_GRAMS = 14;
const UK_UNIT_ML = 10;
/** More fat than this for frying is a pan of it, of which the food takes up a share. */
const FRYING = { grams: 100, absorbed: 0.1 };
const MEAT = contentsOf(['meat']);

interface Tally {
  total: Nutrients;
  uncounted: Set<string>;
  assumptions: Set<string>;
}

function formOf({ state, unit, size, name, note = '' }: Ingredient): FoodForm {
  const words = `${name} ${note}`;
  if (/\b(unsalted|no.salt|(low|reduced|less).(sodium|salt))\b/.test(words)) return 'unsalted';
  if (unit === 'can' || /\b(canned|tinned)\b/.test(words)) return 'canned';
  // What is counted is weighed as it was bought, so two cooked sausages hold what two raw ones do.
  const isAsWeighed = state === 'dried' || (state === 'cooked' && isMeasure((size ?? { unit }).unit));
  return isAsWeighed ? state : 'usual';
}

/** The vocabulary's density is for a food as usually bought, so a cup of it cooked or dried goes by the USDA's. */
function weighed(ingredient: Ingredient, figures: Figures | undefined, form: FoodForm): number | undefined {
  const { kind, milliliters } = unitNamed((ingredient.size ?? ingredient).unit) ?? {};
  const stated = gramsOf(ingredient);
  const isAsBought = kind !== 'weight' || ingredient.state !== 'cooked';
  if (!milliliters) return stated && stated * (1 - (isAsBought ? (figures?.loss ?? 0) : 0));
  if (stated !== undefined && form !== 'cooked' && form !== 'dried') return stated;
  const volume = millilitersOf(ingredient);
  return figures?.density && volume ? volume * figures.density : (stated ?? (ingredient.composition && volume));
}

function add(tally: Tally, nutrients: Nutrients, times: number): void {
  for (const name of NUTRIENTS) tally.total[name] += nutrients[name] * times;
}

function addFood(tally: Tally, ingredient: Ingredient): void {
  const { food, composition, ownName, note = '', name } = ingredient;
  // A "vegan pepperoni" links to the meat that it imitates, but has none of it.
  const isImitation = food?.group === 'protein' && food.contains & MEAT & ~ingredient.mayContain;
  const eaten = isImitation ? builtInVocabulary().get('meat substitute') : food;
  const { figures, form = 'usual' } = figuresOf(eaten, formOf(ingredient)) ?? {};
  const grams = (figures ?? composition) && weighed(ingredient, figures, form);
  if (grams === undefined) {
    // Water and ice hold nothing, however much there is.
    if (figures?.kcal !== 0 || food?.group !== 'drink') tally.uncounted.add(ownName);
    return;
  }
  const isFrying = food?.group === 'fat' && grams > FRYING.grams && /fry/.test(`${name} ${note}`);
  if (isFrying) tally.assumptions.add(`A tenth of the ${ownName} for frying is taken to be eaten.`);
  if (ingredient.prep) tally.assumptions.add(`With no yield to go by, the ${ownName} counts as the usual kind.`);
  const milliliters = millilitersOf(ingredient) ?? grams;
  add(tally, nutrientsIn({ grams, milliliters }, figures, composition), isFrying ? FRYING.absorbed : 1);
}

const talliesByPrep = new WeakMap<Prep, Tally>();

/** The house recipes among the ingredients must have been tallied already. */
function tallyOf(ingredients: readonly Ingredient[]): Tally {
  const tally: Tally = { total: { ...NO_NUTRIENTS }, uncounted: new Set(), assumptions: new Set() };
  for (const ingredient of ingredients) {
    const { prep } = ingredient;
    const share = prep && prep.parts.length > 0 ? shareUsedBy(ingredient) : undefined;
    if (!prep || typeof share !== 'number') {
      addFood(tally, ingredient);
      continue;
    }
    const { total, uncounted, assumptions } = talliesByPrep.get(prep)!;
    add(tally, total, share);
    for (const name of uncounted) tally.uncounted.add(name);
    for (const sentence of assumptions) tally.assumptions.add(sentence);
  }
  return tally;
}

/** Innermost first, with a stack of its own, since house recipes may nest to any depth. One in a cycle has no parts. */
function tallyPreps(ingredients: readonly Ingredient[]): void {
  const pending = (parts: readonly Ingredient[]): Prep[] =>
    parts.flatMap(({ prep }) => (prep && !talliesByPrep.has(prep) ? prep : []));
  const stack = pending(ingredients);
  while (stack.length > 0) {
    const needed = pending(stack.at(-1)!.parts);
    if (needed.length > 0) stack.push(...needed);
    else talliesByPrep.set(stack.at(-1)!, tallyOf(stack.pop()!.parts));
  }
}

/** What measured ingredients hold together, divided among so many servings. Nothing is guessed for a missing amount. */
export function nutritionOf(ingredients: readonly Ingredient[], servings = 1): Nutrition {
  tallyPreps(ingredients);
  const { total, uncounted, assumptions } = tallyOf(ingredients);
  for (const name of NUTRIENTS) total[name] /= servings;
  return {
    ...total,
    standardDrinks: total.alcohol / STANDARD_DRINK_GRAMS,
    ukUnits: total.alcohol / GRAMS_PER_ML_OF_ALCOHOL / UK_UNIT_ML,
    uncounted: [...uncounted],
    assumptions: [...assumptions],
  };
}
