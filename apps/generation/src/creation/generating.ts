import { randomInt } from 'node:crypto';
import type { GenerateRequest, GenerateResponseSchema, Init, TasteProfile } from '@montagu/contracts';
import type { Domain, Steps } from '@montagu/core';
import type { ServingModel } from '@montagu/corpus';
import { Creator, domainOfWords, type CreationRequest } from '@montagu/creation';
import { costingOf, nutritionOf, type Food } from '@montagu/foods';
import { engine } from '@montagu/training';
import { createAsEarl, EARL, refuseOptions } from './earl-strategy.js';

export const CREATOR = engine(['creation'], ({ creation }, { reader }) => new Creator(creation, reader));
export const STRATEGIES = [CREATOR, EARL];

/** For a request that names neither a collection nor a kind of dish. */
export const guessedDomainOf = (request: GenerateRequest): Domain | undefined =>
  request.collection || request.domain ? undefined : domainOfWords(request);

/** A profile may be older than the model, or from another collection, so a food that is unknown here is passed over. */
function tasteOf({ foods, pairs }: TasteProfile, { reader }: ServingModel): CreationRequest['taste'] {
  const find = (text: string): Food | undefined => reader.vocabulary.find(text) ?? reader.read(text)[0]?.food;
  return {
    foods: foods.map(({ food, weight }) => ({ food: find(food)!, weight })).filter(({ food }) => food),
    pairs: pairs
      .map(({ first, second, weight }) => ({ first: find(first)!, second: find(second)!, weight }))
      .filter(({ first, second }) => first && second),
  };
}

const wantedBy = (request: GenerateRequest, model: ServingModel): CreationRequest => ({
  ...request,
  count: request.count || undefined,
  servings: request.servings || undefined,
  style: request.style || undefined,
  taste: request.taste && tasteOf(request.taste, model),
  randomSeed: request.randomSeed ?? randomInt(2 ** 32),
});

export function* generating(request: GenerateRequest, model: ServingModel): Steps<Init<typeof GenerateResponseSchema>> {
  const wanted = wantedBy(request, model);
  if (request.strategy === 'earl') return { ...createAsEarl(wanted, request, model), model: model.stamp };
  const { alpha, beta, theta, localSupport, bestRecipes } = request;
  refuseOptions(
    { alpha, beta, theta, localSupport: localSupport || undefined, bestRecipes },
    'works only with the earl strategy',
  );
  const { recipes, notes, ...said } = yield* model.get(CREATOR).creating(wanted);
  const priced = recipes.map(({ measured, ...recipe }) => ({
    ...recipe,
    nutrition: nutritionOf(measured),
    cost: model.reader.house.hasPrices ? costingOf(measured, { servings: recipe.servings }) : undefined,
  }));
  const caveats = new Set(recipes.flatMap(({ measured }) => measured.flatMap(({ caveat }) => caveat ?? [])));
  return { recipes: priced, ...said, notes: [...notes, ...caveats], randomSeed: wanted.randomSeed, model: model.stamp };
}
