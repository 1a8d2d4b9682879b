import { Inject } from '@nestjs/common';
import { TastingService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Tastings } from './tasting.service.js';

type Rpc = Controller<typeof TastingService>;

@Serves(TastingService)
export class TastingController implements Rpc {
  constructor(@Inject(Tastings) private readonly tastings: Tastings) {}

  joinTasting: Rpc['joinTasting'] = (request) => this.tastings.join(request);
  ratePair: Rpc['ratePair'] = async (request) => ({ remaining: await this.tastings.rate(request) });
}
