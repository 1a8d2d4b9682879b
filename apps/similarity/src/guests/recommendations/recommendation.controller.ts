import { Inject } from '@nestjs/common';
import { RecommendationService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Recommendations } from './recommendation.service.js';

type Rpc = Controller<typeof RecommendationService>;

@Serves(RecommendationService)
export class RecommendationController implements Rpc {
  constructor(@Inject(Recommendations) private readonly recommendations: Recommendations) {}

  recommend: Rpc['recommend'] = (request) => this.recommendations.recommend(request);
  getTaste: Rpc['getTaste'] = (request) => this.recommendations.taste(request);
}
