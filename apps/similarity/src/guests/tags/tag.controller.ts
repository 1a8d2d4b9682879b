import { Inject } from '@nestjs/common';
import { TagService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Tags } from './tag.service.js';

type Rpc = Controller<typeof TagService>;

@Serves(TagService)
export class TagController implements Rpc {
  constructor(@Inject(Tags) private readonly tags: Tags) {}

  listTags: Rpc['listTags'] = (request) => this.tags.list(request);
  searchByTag: Rpc['searchByTag'] = (request) => this.tags.search(request);
}
