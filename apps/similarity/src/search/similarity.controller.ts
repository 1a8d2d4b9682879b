import { Inject } from '@nestjs/common';
import { SimilarityService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Similarity } from './similarity.service.js';

type Rpc = Controller<typeof SimilarityService>;

@Serves(SimilarityService)
export class SimilarityController implements Rpc {
  constructor(@Inject(Similarity) private readonly similarity: Similarity) {}

  similar: Rpc['similar'] = (request) => this.similarity.similar(request);
  distance: Rpc['distance'] = (request) => this.similarity.distance(request);
  classify: Rpc['classify'] = (request) => this.similarity.classify(request);
}
