import { linesOf, RecipeNames } from '@montagu/corpus';
import { advised, invalid, METHODS, type Method } from '@montagu/core';
import type { ServingModel } from '@montagu/platform';
import { engine } from '@montagu/training';

export const CORPUS = engine(['corpus'], ({ corpus }) => corpus);
export const RECIPE_NAMES = engine(['corpus'], ({ corpus }) => new RecipeNames(corpus));

export interface RecipeRequest {
  ingredients: string[];
  recipeId: string;
  method?: string;
}

export interface AskedRecipe {
  lines: string[];
  method?: Method;
  /** Its number in the corpus, if it is a stored one. */
  recipe?: number;
}

/** The recipe that a request is about: its pasted lines, or a stored one. It may be empty. */
export function recipeIfAsked({ ingredients, recipeId, method }: RecipeRequest, model?: ServingModel): AskedRecipe {
  const stated = (method || undefined) as Method | undefined;
  if (!recipeId) return { lines: ingredients, method: stated };
  if (ingredients.length > 0) throw invalid('Give either ingredients or a recipeId, not both.');
  if (!model) throw invalid('Name the collection that holds the recipe.');
  const corpus = model.get(CORPUS);
  const recipe = model.get(RECIPE_NAMES).one(recipeId);
  return { lines: linesOf(corpus, recipe), method: stated ?? METHODS.at(corpus.methods[recipe]), recipe };
}

export function askedRecipe(request: RecipeRequest, model?: ServingModel): AskedRecipe {
  const asked = recipeIfAsked(request, model);
  if (!asked.lines.some((line) => line.trim()))
    throw advised(invalid('The recipe has no lines.'), 'no-lines', 'Give some ingredient lines, or a recipeId.');
  return asked;
}
