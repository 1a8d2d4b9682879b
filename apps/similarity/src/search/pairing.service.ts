import { Inject, Injectable } from '@nestjs/common';
import type {
  GetPairingNetworkRequest,
  GetPairingNetworkResponseSchema,
  Init,
  ListPairingsRequest,
  ListPairingsResponseSchema,
} from '@montagu/contracts';
import type { Allergen, Diet } from '@montagu/core';
import { Pairings, writeNetwork, type NetworkFormat } from '@montagu/search';
import { engine, Models, offsetPage } from '@montagu/platform';

const PAIRINGS = engine(['pairings'], ({ pairings }, { reader }) => new Pairings(pairings, reader.vocabulary));

@Injectable()
export class FoodPairings {
  constructor(@Inject(Models) private readonly models: Models) {
    models.require(PAIRINGS);
  }

  async list(request: ListPairingsRequest): Promise<Init<typeof ListPairingsResponseSchema>> {
    const model = await this.models.serving(request);
    const { offset, limit, nextToken } = offsetPage(request);
    const foods = model.foods(request.foods);
    const pairings = model.get(PAIRINGS).partnersOf(foods, {
      diets: request.diets as Diet[],
      avoidAllergens: request.avoidAllergens as Allergen[],
      minCount: request.minCount || undefined,
    });
    return {
      pairings: pairings.slice(offset, offset + limit),
      foods: foods.map(({ name }) => name),
      totalSize: pairings.length,
      nextPageToken: nextToken(pairings.length),
      model: model.stamp,
    };
  }

  async network(request: GetPairingNetworkRequest): Promise<Init<typeof GetPairingNetworkResponseSchema>> {
    const model = await this.models.serving(request);
    const network = model.get(PAIRINGS).network({
      food: request.food ? model.reader.food(request.food) : undefined,
      community: request.community,
      maxNodes: request.maxNodes || undefined,
      maxEdges: request.maxEdges || undefined,
      minCount: request.minCount || undefined,
    });
    const format = request.format as NetworkFormat | '';
    return format ? { document: writeNetwork(network, format), model: model.stamp } : { network, model: model.stamp };
  }
}
