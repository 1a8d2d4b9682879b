import { Inject, Injectable } from '@nestjs/common';
import { sql, type Kysely, type RawBuilder } from 'kysely';
import { Database } from '@montagu/platform';
import type { Opinion, PeerOverlap, PeerRating, Votes } from '@montagu/guests';
import type { FeedbackTables } from './tables.js';

/** These bound what one question reads, however much feedback there is. */
export const MOST_OPINIONS = 300;
const COMPARED = { recipes: 40, ratersEach: 50, users: 100 };
const RATINGS_EACH_PEER = 40;

/** Reads feedback for the questions that follow from it. */
@Injectable()
export class OpinionRepository {
  constructor(@Inject(Database) private readonly db: Kysely<FeedbackTables>) {}

  /** Those with reasons first, then other ratings and favorites, then the rest, and within each the latest. */
  of(collectionId: number, userId: string): Promise<(Opinion & { tags: string[] })[]> {
    return this.db
      .selectFrom('feedback')
      .select(['recipeId', 'rating', 'liked', 'disliked', 'context', 'favorite', 'viewed', 'tags'])
      .where((where) => where.and({ userId, collectionId }))
      .orderBy(sql`liked = '[]' and disliked = '[]'`)
      .orderBy(sql`liked = '[]' and disliked = '[]' and rating is null and not favorite`)
      .orderBy('changedAt', 'desc')
      .orderBy('recipeId')
      .limit(MOST_OPINIONS)
      .execute();
  }

  /** The ids of all that a user has rated or made a favorite. */
  async knownTo(collectionId: number, userId: string): Promise<string[]> {
    const { rows } = await sql<{ ids: string[] | null }>`
      select json_agg(recipe_id) as ids from feedback
      where user_id = ${userId} and collection_id = ${collectionId} and (rating is not null or favorite)`.execute(
      this.db,
    );
    return rows[0].ids ?? [];
  }

  /** Compares a user's ratings with the latest that others gave the same recipes. */
  async overlaps(collectionId: number, userId: string, rated: Opinion[]): Promise<PeerOverlap[]> {
    const own = rated.slice(0, COMPARED.recipes);
    const { rows } = await sql<PeerOverlap>`
      select user_id as "user", count(*)::integer as shared, avg(abs(other.rating - own.rating)) as gap
      from unnest(${own.map(({ recipeId }) => recipeId)}::text[], ${own.map(({ rating }) => rating)}::float8[]) as own (id, rating),
        lateral (
          select user_id, rating from feedback
          where collection_id = ${collectionId} and recipe_id = own.id and rating is not null and user_id <> ${userId}
          order by changed_at desc limit ${COMPARED.ratersEach}
        ) as other
      group by 1 having count(*) > 1
      order by sum(1 - abs(other.rating - own.rating)) desc, 1 limit ${COMPARED.users}`.execute(this.db);
    return rows;
  }

  async ratingsBy(collectionId: number, users: string[]): Promise<PeerRating[]> {
    const { rows } = await sql<PeerRating>`
      select peer as "user", recipe_id, rating
      from unnest(${users}::text[]) as peer,
        lateral (
          select recipe_id, rating from feedback
          where user_id = peer and collection_id = ${collectionId} and rating is not null
          order by changed_at desc, recipe_id limit ${RATINGS_EACH_PEER}
        ) as latest`.execute(this.db);
    return rows;
  }

  /** The recipes that users rate best. The order is that of an index. */
  acclaimed(collectionId: number, limit: number): Promise<Map<string, Votes>> {
    return this.votes(collectionId, sql`order by (total + 35) / (count + 10) desc, recipe_id limit ${limit}`);
  }

  votesFor(collectionId: number, recipeIds: string[]): Promise<Map<string, Votes>> {
    return this.votes(collectionId, sql`and recipe_id = any(${recipeIds}::text[])`);
  }

  private async votes(collectionId: number, choice: RawBuilder<unknown>): Promise<Map<string, Votes>> {
    const { rows } = await sql<Votes & { recipeId: string }>`
      select recipe_id, count, total from votes where collection_id = ${collectionId} and count > 0 ${choice}`.execute(
      this.db,
    );
    return new Map(rows.map((votes) => [votes.recipeId, votes]));
  }
}
