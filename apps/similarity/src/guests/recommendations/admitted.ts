import { Constraints, plainIngredient, type Food } from '@montagu/foods';
import type { Allergen, Diet } from '@montagu/core';
import { admitting } from '@montagu/search';
import type { ServingModel } from '@montagu/platform';
import { CORPUS } from '../../kitchen/asked-recipe.js';

/** Tells whether a recipe meets a request's diets and has none of the foods to leave out, as `generate` reads them. */
export function admittedBy(
  request: { diets: string[]; avoidAllergens: string[]; without: string[] },
  model: ServingModel,
  shunned: readonly Food[] = [],
): (recipe: number) => boolean {
  const corpus = model.get(CORPUS);
  const { vocabulary } = model.reader;
  const meetsDiets = admitting(corpus, {
    diets: request.diets as Diet[],
    avoidAllergens: request.avoidAllergens as Allergen[],
  });
  const without = [...model.reader.named(request.without), ...shunned.map((food) => plainIngredient(food))];
  if (without.length === 0) return meetsDiets;
  const constraints = new Constraints({ without }, vocabulary);
  const isLeftOut = vocabulary.foods.map((food) => constraints.leavesOut(food));
  const { starts, values } = corpus.foods;
  return (recipe) => {
    for (let at = starts[recipe]; at < starts[recipe + 1]; at++) if (isLeftOut[values[at]]) return false;
    return meetsDiets(recipe);
  };
}
