import { timestampFromDate } from '@bufbuild/protobuf/wkt';
import { Inject, Injectable } from '@nestjs/common';
import type { Kysely } from 'kysely';
import type {
  DeleteFeedbackRequest,
  FeedbackSchema,
  Init,
  ListFeedbackRequest,
  ListFeedbackResponseSchema,
  SendFeedbackRequest,
  SendFeedbackResponseSchema,
} from '@montagu/contracts';
import { invalid, MontaguError } from '@montagu/core';
import { Database, Directory, keyedPage, type Call } from '@montagu/platform';
import { contextIn, reasonIn } from '@montagu/guests';
import { Catalog } from './catalog.js';
import { FeedbackRepository } from './feedback.repository.js';
import { amended, digestOf, isSilent, NOTHING, type Remark } from './remark.js';
import type { FeedbackRow, FeedbackTables } from './tables.js';

export function feedbackOf(collection: string, row: FeedbackRow): Init<typeof FeedbackSchema> {
  const { userId, recipeId, rating, liked, disliked, context, favorite, viewed, tags, changedAt } = row;
  return {
    collection,
    user: userId,
    recipeId,
    rating: rating ?? undefined,
    liked,
    disliked,
    context: Object.keys(context).length > 0 ? context : undefined,
    favorite,
    viewed,
    tags,
    changeTime: timestampFromDate(changedAt),
  };
}

/** Feedback, one piece at a time. */
@Injectable()
export class FeedbackKeeper {
  constructor(
    @Inject(Database) private readonly db: Kysely<FeedbackTables>,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(FeedbackRepository) private readonly feedback: FeedbackRepository,
  ) {}

  async send(request: SendFeedbackRequest, call: Call): Promise<Init<typeof SendFeedbackResponseSchema>> {
    const { collection, user: userId } = request;
    const { id } = await this.directory.find(collection);
    const recipeId = await this.catalog.recipeId(collection, request.recipeId, call);
    const remark = await this.remarkOf(request, call);
    return this.db.transaction().execute(async (transaction) => {
      const [before] = await this.feedback.lock(id, [{ userId, recipeId }], transaction);
      const said = amended(before, remark);
      const changed = isSilent(said) ? !isSilent(before) : digestOf(said) !== digestOf(before);
      const after = changed ? { ...before, ...said, changedAt: new Date(), importMark: null } : before;
      await this.feedback.save(id, [{ before, after }], transaction);
      return { feedback: feedbackOf(collection, after), changed };
    });
  }

  async list(request: ListFeedbackRequest): Promise<Init<typeof ListFeedbackResponseSchema>> {
    const { id } = await this.directory.find(request.collection);
    const fetch = this.feedback.list.bind(this.feedback, id, request.user, request);
    const { rows, nextPageToken } = await keyedPage(request, '', fetch, ({ recipeId }) => recipeId);
    return { feedback: rows.map((row) => feedbackOf(request.collection, row)), nextPageToken };
  }

  /** The id is tried first, since feedback outlives its recipe. */
  async delete({ collection, user, recipeId }: DeleteFeedbackRequest, call: Call): Promise<boolean> {
    const { id } = await this.directory.find(collection);
    if ((await this.feedback.delete(user, id, recipeId)) > 0) return true;
    const titled = await this.catalog.recipeId(collection, recipeId, call).catch((error: unknown) => {
      if (error instanceof MontaguError && error.code === 'NOT_FOUND') return undefined;
      throw error;
    });
    return titled !== undefined && (await this.feedback.delete(user, id, titled)) > 0;
  }

  private async remarkOf(request: SendFeedbackRequest, call: Call): Promise<Remark> {
    const [liked, disliked] = [request.liked, request.disliked].map((texts) =>
      texts.map((text) => reasonIn(text).about),
    );
    const read = await this.catalog.reasonReader(request.collection, [...liked, ...disliked], call);
    const remark = {
      ...request,
      rating: request.rating ?? (request.removeRating ? null : undefined),
      liked: liked.flatMap(read),
      disliked: disliked.flatMap(read),
      context: contextIn(request.context),
    };
    const takesBack = request.favorite !== undefined || request.removeTags.length > 0 || request.removeRating;
    if (isSilent(amended(NOTHING, remark)) && !takesBack)
      throw invalid('There is no feedback in this. Give a rating, a reason, a favorite, a view or a tag.');
    return remark;
  }
}
