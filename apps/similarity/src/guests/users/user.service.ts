import { timestampFromDate } from '@bufbuild/protobuf/wkt';
import { Inject, Injectable } from '@nestjs/common';
import {
  RecipeService,
  type EraseUserResponseSchema,
  type ExportUserResponseSchema,
  type Init,
} from '@montagu/contracts';
import { Directory, type Call } from '@montagu/platform';
import { Clients } from '@montagu/rpc';
import { FeedbackRepository } from '../feedback/feedback.repository.js';
import { feedbackOf } from '../feedback/feedback.service.js';
import { TastingRepository } from '../tasting/tasting.repository.js';
import { blindPairOf, sided } from '../tasting/tasting.service.js';

/** With no collection, all of them. */
interface Whose {
  user: string;
  collection: string;
}

/** Reviews can be long, and this many still fit in one message. */
const REVIEWS_EACH_PART = 20;

@Injectable()
export class Users {
  constructor(
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Clients) private readonly clients: Clients,
    @Inject(FeedbackRepository) private readonly feedback: FeedbackRepository,
    @Inject(TastingRepository) private readonly tastings: TastingRepository,
  ) {}

  /** The export may be handed to the user while a study is still on, so their pairs are as blind as when they saw them. */
  async *export({ user, collection }: Whose, call: Call): AsyncIterable<Init<typeof ExportUserResponseSchema>> {
    const collectionId = await this.idOf(collection);
    for await (const row of this.feedback.allBy(user, collectionId))
      yield { feedback: [feedbackOf(row.collection, row)] };
    let pageToken = '';
    do {
      const request = { user, collection, pageToken, pageSize: REVIEWS_EACH_PART };
      const { reviews, nextPageToken } = await this.clients.of(RecipeService).listUserReviews(request, call);
      yield { reviews };
      pageToken = nextPageToken;
    } while (pageToken);
    for (const row of await this.tastings.allBy(user, collectionId)) {
      const [left, right] = sided(row.marks ?? [], row);
      const pair = blindPairOf(row.recipes, row);
      yield {
        tastings: [
          {
            collection: row.collection,
            study: row.studyId,
            pair,
            left,
            right,
            dealTime: timestampFromDate(row.dealtAt),
          },
        ],
      };
    }
  }

  async erase({ user, collection }: Whose, call: Call): Promise<Init<typeof EraseUserResponseSchema>> {
    const collectionId = await this.idOf(collection);
    const { deleted, uploads } = await this.clients.of(RecipeService).deleteUserReviews({ user, collection }, call);
    return {
      uploads,
      reviews: deleted,
      feedback: await this.feedback.delete(user, collectionId),
      tastings: await this.tastings.deleteBy(user, collectionId),
    };
  }

  private async idOf(collection: string): Promise<number | undefined> {
    return collection ? (await this.directory.find(collection)).id : undefined;
  }
}
