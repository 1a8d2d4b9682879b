import { Inject, Injectable } from '@nestjs/common';
import { sql, type Kysely, type RawBuilder } from 'kysely';
import { Database } from '@montagu/platform';
import type { IngestionTables } from '../tables.js';
import type { IndexedRecipe } from './search-index.js';

/** How far an index has followed a collection. */
export interface Mark {
  revision: number;
  position: number;
}

const REVISIONS_KEPT = 100;
const IDS_NOTED = 20_000;
const RECIPES_EACH_PART = 10_000;

/**
 * A statement that notes the recipes whose ids are in the table `changed`. The caller holds the collection's row, so
 * positions rise in the order of commits. Linking again is the one change after which the revision doesn't rise.
 */
export const changeNoted = (collectionId: number, rise: 0 | 1 = 1): RawBuilder<unknown> => sql`
  insert into recipe_changes (collection_id, revision, ids)
  select ${collectionId}::integer, (select revision + ${rise}::integer from collections where id = ${collectionId}),
    case when count(*) <= ${IDS_NOTED}::integer then json_agg(id)::text end
  from changed having count(*) > 0`;

export const oldChangesForgotten = (collectionId: number): RawBuilder<unknown> => sql`
  delete from recipe_changes where collection_id = ${collectionId}
    and revision < (select revision - ${REVISIONS_KEPT}::integer from collections where id = ${collectionId})`;

/** What a search index reads: the recipes, and the notes of which ones have changed. */
@Injectable()
export class ChangeRepository {
  constructor(@Inject(Database) private readonly db: Kysely<IngestionTables>) {}

  async mark(collectionId: number): Promise<Mark> {
    const { rows } = await sql<Mark>`
      select revision, (select coalesce(max(position), 0) from recipe_changes where collection_id = id) as position
      from collections where id = ${collectionId}`.execute(this.db);
    return rows[0] ?? { revision: 0, position: 0 };
  }

  /** The ids that changed between two marks. Undefined where the notes don't tell, as when an older release wrote. */
  async changed(collectionId: number, from: Mark, to: Mark): Promise<Set<string> | undefined> {
    if (to.revision - from.revision >= REVISIONS_KEPT) return undefined;
    const notes = await this.db
      .selectFrom('recipeChanges')
      .select(['revision', 'ids'])
      .where('collectionId', '=', collectionId)
      .where('position', '>', from.position)
      .where('position', '<=', to.position)
      .execute();
    const revisions = new Set(notes.map(({ revision }) => revision).filter((revision) => revision > from.revision));
    if (revisions.size !== to.revision - from.revision || notes.some(({ ids }) => ids === null)) return undefined;
    return new Set(notes.flatMap(({ ids }) => JSON.parse(ids!) as string[]));
  }

  /** In no order, so that the table is read as it lies. A few thousand come as one row, since PGlite is slow with many. */
  async *recipes(collectionId: number, ids?: string[]): AsyncIterable<IndexedRecipe[]> {
    const parts = sql`(select recipe_count / ${RECIPES_EACH_PART}::integer + 1 from collections where id = ${collectionId})`;
    const ingredients = sql`concat_ws(chr(10), nullif(foods, ''), nullif(unknown, ''))`;
    const all = this.db
      .selectFrom('recipes')
      .select(sql<string>`json_agg(json_build_array(id, title, ${ingredients}))::text`.as('part'))
      .where('collectionId', '=', collectionId)
      .groupBy(sql`hashtext(id) % ${parts}`);
    for await (const { part } of (ids ? all.where(sql<boolean>`id = any(${ids}::text[])`) : all).stream(1))
      yield (JSON.parse(part) as string[][]).map(([id, title, ingredients]) => ({ id, title, ingredients }));
  }
}
