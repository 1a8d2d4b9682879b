import { Inject } from '@nestjs/common';
import { FeedbackService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { FeedbackKeeper } from './feedback.service.js';
import { RatingImport } from './rating-import.service.js';

type Rpc = Controller<typeof FeedbackService>;

@Serves(FeedbackService)
export class FeedbackController implements Rpc {
  constructor(
    @Inject(FeedbackKeeper) private readonly desk: FeedbackKeeper,
    @Inject(RatingImport) private readonly ratings: RatingImport,
  ) {}

  sendFeedback: Rpc['sendFeedback'] = (request, call) => this.desk.send(request, call);
  listFeedback: Rpc['listFeedback'] = (request) => this.desk.list(request);
  deleteFeedback: Rpc['deleteFeedback'] = async (request, call) => ({ deleted: await this.desk.delete(request, call) });
  importRatings: Rpc['importRatings'] = (request, call) => this.ratings.store(request, call);
}
