import { Inject } from '@nestjs/common';
import { DraftService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Drafts } from './draft.service.js';

type Rpc = Controller<typeof DraftService>;

@Serves(DraftService)
export class DraftController implements Rpc {
  constructor(@Inject(Drafts) private readonly drafts: Drafts) {}

  draftMenu: Rpc['draftMenu'] = (request, call) => this.drafts.draft(request, call);
}
