import { Inject } from '@nestjs/common';
import { SimilarityService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { StoredRecipes } from '../kitchen/stored-recipes.js';
import { Similarity } from './similarity.service.js';

type Rpc = Controller<typeof SimilarityService>;

@Serves(SimilarityService)
export class SimilarityController implements Rpc {
  constructor(
    @Inject(Similarity) private readonly similarity: Similarity,
    @Inject(StoredRecipes) private readonly recipes: StoredRecipes,
  ) {}

  similar: Rpc['similar'] = async (request) => this.similarity.similar(await this.recipes.current(request));
  distance: Rpc['distance'] = async (request) => this.similarity.distance(await this.recipes.bothCurrent(request));
  classify: Rpc['classify'] = async (request) => this.similarity.classify(await this.recipes.current(request));
}
