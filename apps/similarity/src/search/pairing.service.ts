import { Inject, Injectable } from '@nestjs/common';
import type {
  GetPairingNetworkRequest,
  GetPairingNetworkResponseSchema,
  Init,
  ListPairingsRequest,
  ListPairingsResponseSchema,
} from '@montagu/contracts';
import { readRequest } from '@montagu/foods';
import { Pairings, writeNetwork, type NetworkFormat } from '@montagu/search';
import { Models, offsetPage } from '@montagu/platform';
import { engine } from '@montagu/training';

const PAIRINGS = engine(['pairings'], ({ pairings }, { reader }) => new Pairings(pairings, reader.vocabulary));

@Injectable()
export class FoodPairings {
  constructor(@Inject(Models) private readonly models: Models) {
    models.require(PAIRINGS);
  }

  async list(request: ListPairingsRequest): Promise<Init<typeof ListPairingsResponseSchema>> {
    const model = await this.models.serving(request, request.foods);
    const { offset, limit, nextToken } = offsetPage(request);
    const { constraints, notes, note } = readRequest(request, model.reader);
    const foods = model.foods(request.foods, note);
    const pairings = model.get(PAIRINGS).partnersOf(foods, {
      allows: (food) => constraints.allows(food),
      minCount: request.minCount || undefined,
    });
    return {
      pairings: pairings.slice(offset, offset + limit),
      foods: foods.map(({ name }) => name),
      totalSize: pairings.length,
      nextPageToken: nextToken(pairings.length),
      notes,
      model: model.stamp,
    };
  }

  async network(request: GetPairingNetworkRequest): Promise<Init<typeof GetPairingNetworkResponseSchema>> {
    const model = await this.models.serving(request, [request.food]);
    const notes: string[] = [];
    const network = model.get(PAIRINGS).network({
      food: request.food ? model.reader.food(request.food, (note) => notes.push(note)) : undefined,
      community: request.community,
      maxNodes: request.maxNodes || undefined,
      maxEdges: request.maxEdges || undefined,
      minCount: request.minCount || undefined,
    });
    const format = request.format as NetworkFormat | '';
    return { ...(format ? { document: writeNetwork(network, format) } : { network }), notes, model: model.stamp };
  }
}
