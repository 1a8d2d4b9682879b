import { Inject } from '@nestjs/common';
import { PairingService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { FoodPairings } from './pairing.service.js';

type Rpc = Controller<typeof PairingService>;

@Serves(PairingService)
export class PairingController implements Rpc {
  constructor(@Inject(FoodPairings) private readonly pairings: FoodPairings) {}

  listPairings: Rpc['listPairings'] = (request) => this.pairings.list(request);
  getPairingNetwork: Rpc['getPairingNetwork'] = (request) => this.pairings.network(request);
}
