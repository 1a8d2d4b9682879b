import { Inject, Injectable } from '@nestjs/common';
import { sql, type Kysely } from 'kysely';
import { Database, jsonb } from '@montagu/platform';
import { isSilent } from './remark.js';
import type { FeedbackRow, FeedbackTables } from './tables.js';

export type FeedbackKey = Pick<FeedbackRow, 'userId' | 'recipeId'>;

export interface FeedbackChange {
  before: FeedbackRow;
  after: FeedbackRow;
}

export interface FeedbackFilter {
  recipeIds: string[];
  favorites: boolean;
}

/** Writes feedback, and keeps each recipe's votes in step with it. */
@Injectable()
export class FeedbackRepository {
  constructor(@Inject(Database) private readonly db: Kysely<FeedbackTables>) {}

  /** Gives each subject's row, blank if it is new, and holds it. `save` must follow, which removes those left blank. */
  async lock(
    collectionId: number,
    subjects: FeedbackKey[],
    transaction: Kysely<FeedbackTables>,
  ): Promise<FeedbackRow[]> {
    const { rows } = await sql<FeedbackRow>`
      insert into feedback (collection_id, user_id, recipe_id)
      select distinct ${collectionId}::integer, *
      from unnest(${subjects.map(({ userId }) => userId)}::text[], ${subjects.map(({ recipeId }) => recipeId)}::text[])
      order by 2, 3
      on conflict (user_id, collection_id, recipe_id) do update set viewed = feedback.viewed
      returning *`.execute(transaction);
    return rows;
  }

  async save(collectionId: number, changes: FeedbackChange[], transaction: Kysely<FeedbackTables>): Promise<void> {
    const given = changes.map(({ after }) => ({ ...after, silent: isSilent(after) }));
    await sql`
      merge into feedback
      using jsonb_to_recordset(${jsonb(given)}) as given (
        "userId" text, "recipeId" text, rating double precision, liked jsonb, disliked jsonb, context jsonb,
        favorite boolean, viewed boolean, tags jsonb, "changedAt" timestamptz, "importMark" jsonb, silent boolean)
      on user_id = "userId" and collection_id = ${collectionId} and recipe_id = "recipeId"
      when matched and silent then delete
      when matched then update set
        rating = given.rating, liked = given.liked, disliked = given.disliked, context = given.context,
        favorite = given.favorite, viewed = given.viewed, tags = given.tags,
        changed_at = "changedAt", import_mark = "importMark"`.execute(transaction);
    await this.recount(
      changes.map(({ before, after }) => ({
        collectionId,
        recipeId: after.recipeId,
        from: before.rating,
        to: after.rating,
      })),
      transaction,
    );
  }

  /** One recipe's, one collection's or all of a user's. Gives how many rows there were. */
  delete(userId: string, collectionId?: number, recipeId?: string): Promise<number> {
    return this.db.transaction().execute(async (transaction) => {
      const deleted = await transaction
        .deleteFrom('feedback')
        .where('userId', '=', userId)
        .$if(collectionId !== undefined, (query) => query.where('collectionId', '=', collectionId!))
        .$if(recipeId !== undefined, (query) => query.where('recipeId', '=', recipeId!))
        .returning(['collectionId', 'recipeId', 'rating'])
        .execute();
      await this.recount(
        deleted.map(({ rating, ...recipe }) => ({ ...recipe, from: rating, to: null })),
        transaction,
      );
      return deleted.length;
    });
  }

  list(
    collectionId: number,
    userId: string,
    { recipeIds, favorites }: FeedbackFilter,
    after: string,
    limit: number,
  ): Promise<FeedbackRow[]> {
    return this.db
      .selectFrom('feedback')
      .selectAll()
      .where('userId', '=', userId)
      .where('collectionId', '=', collectionId)
      .where('recipeId', '>', after)
      .$if(recipeIds.length > 0, (query) => query.where(sql<boolean>`recipe_id = any(${recipeIds}::text[])`))
      .$if(favorites, (query) => query.where('favorite', '=', true))
      .orderBy('recipeId')
      .limit(limit)
      .execute();
  }

  allBy(userId: string, collectionId?: number): AsyncIterable<FeedbackRow & { collection: string }> {
    return this.db
      .selectFrom('feedback')
      .innerJoin('collections', 'collections.id', 'feedback.collectionId')
      .selectAll('feedback')
      .select('collections.name as collection')
      .where('userId', '=', userId)
      .$if(collectionId !== undefined, (query) => query.where('collectionId', '=', collectionId!))
      .orderBy('collectionId')
      .orderBy('recipeId')
      .stream(1000);
  }

  /** Rows are locked in one order everywhere, so that two writers can't wait for each other. */
  private async recount(
    moves: { collectionId: number; recipeId: string; from: number | null; to: number | null }[],
    transaction: Kysely<FeedbackTables>,
  ): Promise<void> {
    const real = moves.filter(({ from, to }) => from !== to);
    if (real.length === 0) return;
    await sql`
      insert into votes
      select "collectionId", "recipeId", count("to") - count("from"), sum(coalesce("to", 0) - coalesce("from", 0))
      from jsonb_to_recordset(${jsonb(real)})
        as moves ("collectionId" integer, "recipeId" text, "from" double precision, "to" double precision)
      group by 1, 2 order by 1, 2
      on conflict (collection_id, recipe_id)
        do update set count = votes.count + excluded.count, total = votes.total + excluded.total`.execute(transaction);
  }
}
