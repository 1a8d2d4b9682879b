import { Inject } from '@nestjs/common';
import { PaperworkService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Sheets } from './paperwork.service.js';

type Rpc = Controller<typeof PaperworkService>;

@Serves(PaperworkService)
export class PaperworkController implements Rpc {
  constructor(@Inject(Sheets) private readonly sheets: Sheets) {}

  getPaperwork: Rpc['getPaperwork'] = (request, call) => this.sheets.paperwork(request, call);
  scaleRecipe: Rpc['scaleRecipe'] = (request, call) => this.sheets.scale(request, call);
}
