import { GenerationService, type CreatedRecipe, type GenerateResponse } from '@montagu/contracts';
import { call, Refusal } from '../../api/client.js';
import { objectionTo } from '../../recipe/analyses.js';
import { conflicts } from '../../recipe/diet-facts.js';
import { renewedFactsOf } from '../../recipe/item-facts.js';
import type { DietSetting } from '../../shell/use-diet.js';
import { recipeOf, type Deal } from './kept-deals.js';
import { asFirstDealt, chosenAmong, held, isAmong, namesIn, redone, requestFor, type OrderFields } from './order.js';

export interface Dealing {
  collection: string;
  order: OrderFields;
  diet: DietSetting;
  signal: AbortSignal;
}

async function answerTo(asked: OrderFields, { collection, signal }: Dealing): Promise<GenerateResponse> {
  const answer = await call(GenerationService.method.generate, requestFor(collection, asked), signal);
  return { ...answer, recipes: [chosenAmong(answer.recipes, asked)] };
}

/** Why each thing that is to be kept from a recipe breaks the diet. Empty for those that don't. */
async function objectionsIn(
  before: CreatedRecipe | undefined,
  { collection, order, diet }: Dealing,
): Promise<string[]> {
  if (!before || order.keep.length === 0) return [];
  if (conflicts(await renewedFactsOf(collection, before), diet).length === 0) return [];
  const objectionFor = (name: string): Promise<string> => {
    const parts = before.ingredients.find((each) => each.name === name)?.madeFrom ?? [];
    return objectionTo({ collection, ingredients: parts.length > 0 ? parts.map(({ line }) => line) : [name] }, diet);
  };
  return Promise.all(order.keep.map(objectionFor));
}

/** A link's later diets are left unsaid, so that it gives the recipe that was shared, unless the answer breaks them. */
async function suitingAnswer(whole: OrderFields, dealing: Dealing): Promise<Pick<Deal, 'asked' | 'answer'>> {
  if (whole.later.length > 0) {
    const asked = asFirstDealt(whole);
    const answer = await answerTo(asked, dealing);
    if (conflicts(answer.recipes[0], whole).length === 0) return { asked, answer };
  }
  return { asked: whole, answer: await answerTo(whole, dealing) };
}

/** A new recipe, which keeps from the one before only what suits the diet. */
export async function newDeal(dealing: Dealing, before?: CreatedRecipe): Promise<Deal> {
  const { order, diet } = dealing;
  const objections = await objectionsIn(before, dealing);
  const keep = order.keep.filter((_, at) => !objections[at]);
  const whole = held(keep.length < order.keep.length ? { ...order, keep, swapped: [] } : order, diet);
  const { asked, answer } = await suitingAnswer(whole, dealing);
  const unlocked = order.locked
    .filter((name) => !answer.recipes[0].ingredients.some((each) => isAmong([name], each)))
    .map(
      (name) => `${name} is no longer locked: ${objections[order.keep.indexOf(name)] || 'it is not in this recipe'}.`,
    );
  return { order, asked, answer, unlocked };
}

/** The same recipe in other servings or units. If its order now gives another, its ingredients are asked for by name. */
export async function rewrittenDeal(dealing: Dealing, first: Deal): Promise<Deal> {
  const { order } = dealing;
  const recipe = recipeOf(first);
  const names = namesIn(recipe);
  const again = { ...first.asked, servings: order.servings, units: order.units ?? first.answer.units };
  const byName = { ...redone(again), keep: names, size: names.length, style: recipe.style || undefined };
  for (const asked of [again, byName]) {
    const answer = await answerTo(asked, dealing).catch((error: unknown) => {
      if (!(error instanceof Refusal && error.code === 'FAILED_PRECONDITION')) throw error;
    });
    const other = answer?.recipes[0];
    if (other?.ingredients.length !== names.length || !other.ingredients.every((each) => isAmong(names, each)))
      continue;
    const { name, description, why, riffOn } = recipe;
    return { ...first, order, asked, answer: { ...answer!, recipes: [{ ...other, name, description, why, riffOn }] } };
  }
  throw new Refusal(
    'FAILED_PRECONDITION',
    'The collection has changed, so this recipe can’t be written in other amounts here. Save it, and scale it under Recipes.',
  );
}
