import type { CreatedRecipeSchema, GenerateRequest, Init } from '@montagu/contracts';
import { constraintsOf, plainIngredient } from '@montagu/foods';
import { presentFoods, type CreationRequest, Earl } from '@montagu/creation';
import { invalid } from '@montagu/core';
import type { ServingModel } from '@montagu/platform';
import { engine } from '@montagu/training';
import { dishOf } from '@montagu/dishes';

export const EARL = engine(['earl'], ({ earl }, { reader }) => new Earl(earl, reader.vocabulary));

/** An option that a strategy would ignore is refused, so that nobody trusts it to have worked. */
export function refuseOptions(options: Record<string, unknown>, why: string): void {
  for (const name in options) if (options[name] !== undefined) throw invalid(`${name} ${why}.`);
}

export function createAsEarl(
  wanted: CreationRequest,
  request: GenerateRequest,
  model: ServingModel,
): Init<typeof CreatedRecipeSchema> {
  const { adventure, style, taste, count = 1, size } = wanted;
  refuseOptions(
    { adventure, style, taste, count: count > 1 ? count : undefined },
    "doesn't work with the earl strategy, which has one answer for each seed",
  );
  const seeds = [...(wanted.seeds ?? []), ...(wanted.keep ?? [])];
  const constraints = constraintsOf(request, model.reader);
  for (const seed of seeds) constraints.check(plainIngredient(seed));
  const { alpha, beta, theta, localSupport, bestRecipes } = request;
  const { foods, steps } = model.get(EARL).create({
    seeds,
    size,
    alpha,
    beta,
    theta,
    localSupport,
    bestRecipes,
    allowed: (food) => constraints.allows(food),
  });
  return {
    ...(presentFoods(foods, wanted) as Init<typeof CreatedRecipeSchema>),
    name: `Earl's ${foods[0].name} ${dishOf(model.domain).noun}`,
    steps: steps.map((step) => ({
      ...step,
      food: step.food.name,
      itemsets: step.itemsets.map((itemset) => ({ ...itemset, foods: itemset.foods.map(({ name }) => name) })),
    })),
  } as Init<typeof CreatedRecipeSchema>;
}
