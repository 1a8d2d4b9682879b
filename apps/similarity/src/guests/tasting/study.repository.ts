import { Inject, Injectable } from '@nestjs/common';
import { type Kysely, type SelectQueryBuilder } from 'kysely';
import { notFound, type Domain } from '@montagu/core';
import { Database, jsonb } from '@montagu/platform';
import type { Design, TastingTables } from './tables.js';

export interface StudyRow {
  id: string;
  collection: string;
  domain: Domain;
  title: string;
  design: Design;
  closed: boolean;
  createdAt: Date;
}

/** How a request names a study. A key that is limited to some collections must name one, and then it must be the study's. */
export interface StudyName {
  study: string;
  collection?: string;
}

@Injectable()
export class StudyRepository {
  constructor(@Inject(Database) private readonly db: Kysely<TastingTables>) {}

  async add(id: string, collectionId: number, title: string, design: Design): Promise<void> {
    await this.db
      .insertInto('studies')
      .values({ id, collectionId, title, design: jsonb(design) })
      .execute();
  }

  /** Given a transaction, it holds the study until that ends. */
  get({ study, collection }: StudyName, transaction?: Kysely<TastingTables>): Promise<StudyRow> {
    return this.studies(collection, transaction)
      .where('studies.id', '=', study)
      .$if(transaction !== undefined, (query) => query.forNoKeyUpdate('studies'))
      .executeTakeFirstOrThrow(() =>
        notFound(`There is no study "${study}"${collection ? ` in "${collection}"` : ''}.`),
      );
  }

  list(collection: string, offset: number, limit: number): Promise<StudyRow[]> {
    return this.studies(collection)
      .orderBy('studies.createdAt')
      .orderBy('studies.id')
      .offset(offset)
      .limit(limit)
      .execute();
  }

  async close(id: string): Promise<void> {
    await this.db.updateTable('studies').set({ closed: true }).where('id', '=', id).execute();
  }

  async delete(id: string): Promise<void> {
    await this.db.deleteFrom('studies').where('id', '=', id).execute();
  }

  private studies(
    collection?: string,
    db = this.db,
  ): SelectQueryBuilder<TastingTables, 'studies' | 'collections', StudyRow> {
    const studies = db
      .selectFrom('studies')
      .innerJoin('collections', 'collections.id', 'studies.collectionId')
      .select([
        'studies.id',
        'collections.name as collection',
        'domain',
        'title',
        'design',
        'closed',
        'studies.createdAt',
      ]);
    return collection ? studies.where('collections.name', '=', collection) : studies;
  }
}
