import { Inject, Injectable } from '@nestjs/common';
import { sql, type Kysely, type UpdateObject } from 'kysely';
import type { Country, Domain } from '@montagu/core';
import { Database, jsonb, noSuchCollection } from '@montagu/platform';
import { LINK_FORMAT } from '@montagu/training';
import type { CollectionRow, IngestionTables } from '../tables.js';

export type CollectionChange = UpdateObject<IngestionTables, 'collections'>;

/** Marks the collection as changed since its model was trained. */
export const revised = (recipes = 0, reviews = 0): CollectionChange => ({
  revision: sql`revision + 1`,
  changedAt: sql`now()`,
  recipeCount: sql`recipe_count + ${recipes}`,
  reviewCount: sql`review_count + ${reviews}`,
});

export const withCountry = (country: string): CollectionChange => ({
  vocabulary: sql`vocabulary || ${jsonb({ country })}`,
});

/** No name that a user gives has a space. */
const isSetAside = sql<boolean>`name like '% %'`;
const isInUse = sql<boolean>`not ${isSetAside}`;

@Injectable()
export class CollectionRepository {
  constructor(@Inject(Database) private readonly db: Kysely<IngestionTables>) {}

  get(name: string): Promise<CollectionRow> {
    return this.db
      .selectFrom('collections')
      .selectAll()
      .where('name', '=', name)
      .executeTakeFirstOrThrow(() => noSuchCollection(name));
  }

  list(after: string, limit: number, only?: readonly string[]): Promise<CollectionRow[]> {
    const page = this.db
      .selectFrom('collections')
      .selectAll()
      .where(isInUse)
      .where('name', '>', after)
      .orderBy('name')
      .limit(limit);
    return (only ? page.where('name', 'in', only) : page).execute();
  }

  linkedByAnotherRelease(): Promise<{ id: number }[]> {
    return this.db
      .selectFrom('collections')
      .select('id')
      .where(isInUse)
      .where('linkedWith', '<>', LINK_FORMAT)
      .execute();
  }

  /** Undefined when the name is taken. */
  create(name: string, domain: Domain, description: string, country: Country): Promise<CollectionRow | undefined> {
    const vocabulary = jsonb({ foods: [], synonyms: [], country });
    return this.db
      .insertInto('collections')
      .values({ name, domain, description, vocabulary, linkedWith: LINK_FORMAT })
      .onConflict((conflict) => conflict.column('name').doNothing())
      .returningAll()
      .executeTakeFirst();
  }

  /** Every write to a collection's recipes starts here, so that writers take turns and it can't be deleted under them. */
  lock({ id, name }: { id: number; name: string }, transaction: Kysely<IngestionTables>): Promise<CollectionRow> {
    return transaction
      .selectFrom('collections')
      .selectAll()
      .where('id', '=', id)
      .where(isInUse)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow(() => noSuchCollection(name));
  }

  async update(id: number, change: CollectionChange, db = this.db): Promise<void> {
    await db.updateTable('collections').set(change).where('id', '=', id).execute();
  }

  /**
   * Frees the name of a collection whose first import gave nothing, and hides it. Deleting it would delete the job,
   * which holds the reasons that the user is waiting for.
   */
  async setAsideIfUnused(
    collection: { id: number; name: string },
    transaction: Kysely<IngestionTables>,
  ): Promise<void> {
    const { id } = await this.lock(collection, transaction);
    await sql`
      update collections set name = name || ' ' || id
      where id = ${id} and revision = 0 and house_revision = 0 and (select count(*) from jobs where collection_id = ${id}) = 1`.execute(
      transaction,
    );
  }

  /** Once their jobs have been forgotten. */
  async deleteSetAside(): Promise<void> {
    await sql`
      delete from collections
      where ${isSetAside} and not exists (select from jobs where collection_id = collections.id)`.execute(this.db);
  }

  /** All else that belongs to it goes by cascade. */
  delete(id: number): Promise<void> {
    return this.db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('collections').where('id', '=', id).execute();
      await transaction.deleteFrom('recipes').where('collectionId', '=', id).execute();
    });
  }
}
