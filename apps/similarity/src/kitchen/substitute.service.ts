import { Inject, Injectable } from '@nestjs/common';
import type {
  AdaptRequest,
  AdaptResponseSchema,
  GetFlexibilityRequest,
  GetFlexibilityResponseSchema,
  GetSubstitutionNetworkRequest,
  GetSubstitutionNetworkResponseSchema,
  Init,
  SubstituteRequest,
  SubstituteResponseSchema,
} from '@montagu/contracts';
import { impossible, type Allergen, type Diet } from '@montagu/core';
import { forbiddenBy, isKindOf, type Food } from '@montagu/foods';
import { writeNetwork, type NetworkFormat } from '@montagu/search';
import { Models, type ServingModel } from '@montagu/platform';
import { adapt } from '@montagu/kitchen';
import { askedRecipe, CORPUS, recipeIfAsked } from './asked-recipe.js';
import { STYLE_RANGES, SUBSTITUTES } from './engines.js';

const foodsIn = (lines: string[], model: ServingModel): Food[] => [
  ...new Set(model.ingredients(lines).flatMap(({ food }) => food ?? [])),
];

@Injectable()
export class Substituter {
  constructor(@Inject(Models) private readonly models: Models) {
    models.require(SUBSTITUTES, STYLE_RANGES, CORPUS);
  }

  async substitute(request: SubstituteRequest): Promise<Init<typeof SubstituteResponseSchema>> {
    const model = await this.models.serving(request);
    const substitutes = model.get(SUBSTITUTES);
    const [food, without] = [model.reader.food(request.food), model.foods(request.without)];
    const ranked = substitutes.rank(food, {
      limit: request.limit || 10,
      context: foodsIn(recipeIfAsked(request, model).lines, model),
      forbidden: forbiddenBy(request.diets as Diet[], request.avoidAllergens as Allergen[]),
      allows: (other) => !without.some((kind) => isKindOf(other, kind)),
    });
    return {
      foods: ranked.map((each) => ({
        ...each,
        food: each.food.name,
        evidence: substitutes.evidenceFor(food, each.food),
      })),
      food: food.name,
      flexibility: substitutes.flexibility.ofFood(food),
      model: model.stamp,
    };
  }

  async adapt(request: AdaptRequest): Promise<Init<typeof AdaptResponseSchema>> {
    const model = await this.models.serving(request);
    const { lines, ...adaptation } = adapt(model.get(SUBSTITUTES), {
      ...askedRecipe(request, model),
      diets: request.diets as Diet[],
      avoidAllergens: request.avoidAllergens as Allergen[],
      without: model.foods(request.without),
      ranges: model.get(STYLE_RANGES),
    });
    return { ...adaptation, ingredients: lines, model: model.stamp };
  }

  async flexibility(request: GetFlexibilityRequest): Promise<Init<typeof GetFlexibilityResponseSchema>> {
    const model = await this.withReviews(request);
    const { flexibility } = model.get(SUBSTITUTES);
    const { lines, recipe } = askedRecipe(request, model);
    const known = foodsIn(lines, model);
    // With nothing known, reading the first line as a food refuses it with suggestions.
    const foods = known.length > 0 ? known : model.foods(lines.slice(0, 1));
    return {
      recipe: (recipe === undefined ? undefined : flexibility.ofReviewed(recipe)) ?? flexibility.ofFoods(foods),
      foods: foods.map((food) => ({
        food: food.name,
        flexibility: flexibility.ofFood(food),
        ...flexibility.changesTo(food),
      })),
      model: model.stamp,
    };
  }

  async network(request: GetSubstitutionNetworkRequest): Promise<Init<typeof GetSubstitutionNetworkResponseSchema>> {
    const model = await this.withReviews(request);
    const network = model
      .get(SUBSTITUTES)
      .network({ minCount: request.minCount || 2, maxEdges: request.maxEdges || 500 });
    if (!request.format) return { network, model: model.stamp };
    return { document: writeNetwork(network, request.format as NetworkFormat), model: model.stamp };
  }

  private async withReviews(request: { collection: string; domain: string }): Promise<ServingModel> {
    const model = await this.models.serving(request);
    if (model.get(SUBSTITUTES).flexibility.hasReviews) return model;
    throw impossible(
      `The model of "${model.stamp.collection}" has learned from no reviews. Import some with --kind reviews, and train again.`,
    );
  }
}
