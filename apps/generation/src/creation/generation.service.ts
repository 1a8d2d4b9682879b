import { randomInt } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type {
  CreatedRecipeSchema,
  GenerateRequest,
  GenerateResponseSchema,
  Init,
  TasteProfile,
} from '@montagu/contracts';
import { Creator, type CreationRequest, type Taste } from '@montagu/creation';
import type { Allergen, Diet } from '@montagu/core';
import type { Food } from '@montagu/foods';
import { Models, type ServingModel } from '@montagu/platform';
import { engine } from '@montagu/training';
import { createAsEarl, EARL, refuseOptions } from './earl-strategy.js';

const CREATOR = engine(['creation'], ({ creation }, { reader }) => new Creator(creation, reader));

/** A profile may be older than the model, or from another collection, so a food that is unknown here is passed over. */
function tasteOf({ foods, pairs }: TasteProfile, { reader }: ServingModel): Taste {
  const find = (text: string): Food | undefined => reader.vocabulary.find(text) ?? reader.read(text)[0]?.food;
  return {
    foods: foods.map(({ food, weight }) => ({ food: find(food)!, weight })).filter(({ food }) => food),
    pairs: pairs
      .map(({ first, second, weight }) => ({ first: find(first)!, second: find(second)!, weight }))
      .filter(({ first, second }) => first && second),
  };
}

const wantedBy = (request: GenerateRequest, model: ServingModel): CreationRequest => ({
  seeds: model.foods(request.seeds),
  keep: model.foods(request.keep),
  size: request.size,
  count: request.count || undefined,
  diets: request.diets as Diet[],
  avoidAllergens: request.avoidAllergens as Allergen[],
  without: model.foods(request.without),
  only: request.only.length > 0 ? model.foods(request.only) : undefined,
  adventure: request.adventure,
  servings: request.servings || undefined,
  units: request.units || undefined,
  style: request.style || undefined,
  taste: request.taste && tasteOf(request.taste, model),
  randomSeed: request.randomSeed ?? randomInt(2 ** 32),
});

@Injectable()
export class Generator {
  constructor(@Inject(Models) private readonly models: Models) {
    models.require(CREATOR, EARL);
  }

  async generate(request: GenerateRequest): Promise<Init<typeof GenerateResponseSchema>> {
    const model = await this.models.serving(request);
    const wanted = wantedBy(request, model);
    if (request.strategy === 'earl') return { recipes: [createAsEarl(wanted, request, model)], model: model.stamp };
    const { alpha, beta, theta, localSupport, bestRecipes } = request;
    refuseOptions(
      { alpha, beta, theta, localSupport: localSupport || undefined, bestRecipes },
      'works only with the earl strategy',
    );
    // The lists are read-only only because results share them, and sending changes nothing.
    const recipes = model.get(CREATOR).create(wanted) as Init<typeof CreatedRecipeSchema>[];
    return { recipes, randomSeed: wanted.randomSeed, model: model.stamp };
  }
}
