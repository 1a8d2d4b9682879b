import { Inject, Injectable } from '@nestjs/common';
import { sql, type Kysely, type UpdateObject } from 'kysely';
import type { Country, Domain } from '@montagu/core';
import { Database, jsonb, noSuchCollection } from '@montagu/platform';
import { LINK_FORMAT } from '@montagu/training';
import type { CollectionRow, Tables } from '../tables.js';

export type CollectionChange = UpdateObject<Tables, 'collections'>;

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

@Injectable()
export class CollectionRepository {
  constructor(@Inject(Database) private readonly db: Kysely<Tables>) {}

  get(name: string): Promise<CollectionRow> {
    return this.db
      .selectFrom('collections')
      .selectAll()
      .where('name', '=', name)
      .executeTakeFirstOrThrow(() => noSuchCollection(name));
  }

  list(after: string, limit: number, only?: readonly string[]): Promise<CollectionRow[]> {
    const page = this.db.selectFrom('collections').selectAll().where('name', '>', after).orderBy('name').limit(limit);
    return (only ? page.where('name', 'in', only) : page).execute();
  }

  linkedByAnotherRelease(): Promise<{ id: number }[]> {
    return this.db.selectFrom('collections').select('id').where('linkedWith', '<>', LINK_FORMAT).execute();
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
  lock({ id, name }: { id: number; name: string }, transaction: Kysely<Tables>): Promise<CollectionRow> {
    return transaction
      .selectFrom('collections')
      .selectAll()
      .where('id', '=', id)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow(() => noSuchCollection(name));
  }

  async update(id: number, change: CollectionChange, db = this.db): Promise<void> {
    await db.updateTable('collections').set(change).where('id', '=', id).execute();
  }

  /** All else that belongs to it goes by cascade. */
  delete(id: number): Promise<void> {
    return this.db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('collections').where('id', '=', id).execute();
      await transaction.deleteFrom('recipes').where('collectionId', '=', id).execute();
    });
  }
}
