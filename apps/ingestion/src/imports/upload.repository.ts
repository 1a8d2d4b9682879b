import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { sql, type Kysely, type RawBuilder } from 'kysely';
import { impossible } from '@montagu/core';
import { Database, jsonb, secondsFromNow } from '@montagu/platform';
import type { IngestionTables, UploadedFile } from '../tables.js';

const DAY_SECONDS = 86_400;

const gone = (): Error => impossible("This import's files are no longer stored. Import them again.");

/** The ended jobs that read what users said, in one collection or in all. */
const opinionImports = (collectionId?: number): RawBuilder<boolean> => sql`
  kind = 'import' and payload ->> 'kind' in ('reviews', 'ratings') and finished_at is not null
  and ${collectionId === undefined ? sql`true` : sql`collection_id = ${collectionId}`}`;

@Injectable()
export class UploadRepository {
  constructor(@Inject(Database) private readonly db: Kysely<IngestionTables>) {}

  async create(): Promise<string> {
    const id = randomUUID();
    await this.db.insertInto('uploads').values({ id }).execute();
    return id;
  }

  async addChunk(uploadId: string, position: number, data: Uint8Array): Promise<void> {
    await this.db.insertInto('uploadChunks').values({ uploadId, position, data }).execute();
  }

  async complete(
    id: string,
    collectionId: number,
    files: UploadedFile[],
    transaction: Kysely<IngestionTables>,
  ): Promise<void> {
    await transaction
      .updateTable('uploads')
      .set({ collectionId, files: jsonb(files) })
      .where('id', '=', id)
      .execute();
  }

  async files(id: string): Promise<UploadedFile[]> {
    return (await this.db.selectFrom('uploads').select('files').where('id', '=', id).executeTakeFirstOrThrow(gone))
      .files;
  }

  async chunk(uploadId: string, position: number): Promise<Uint8Array> {
    const chunks = this.db.selectFrom('uploadChunks').select('data').where('uploadId', '=', uploadId);
    return (await chunks.where('position', '=', position).executeTakeFirstOrThrow(gone)).data;
  }

  async delete(id: string, transaction = this.db): Promise<void> {
    await transaction.deleteFrom('uploads').where('id', '=', id).execute();
  }

  async deleteIncomplete(id: string): Promise<void> {
    await this.db.deleteFrom('uploads').where('id', '=', id).where('collectionId', 'is', null).execute();
  }

  /** A file can't be rewritten without one user's rows, and may be too damaged to search, so each goes whole. */
  async deleteUnfinishedOpinions(collectionId?: number): Promise<number> {
    const { numAffectedRows } = await sql`
      delete from uploads where id::text in (select payload ->> 'upload' from jobs where ${opinionImports(collectionId)})`.execute(
      this.db,
    );
    return Number(numAffectedRows);
  }

  /** A job's list of problems quotes the rows that it rejected. */
  async forgetProblemsNaming(user: string, collectionId?: number): Promise<void> {
    for (const column of ['result', 'checkpoint'].map((name) => sql.ref(name))) {
      await sql`
        update jobs set ${column} = jsonb_set(${column}, '{summary,problems}', coalesce((
          select jsonb_agg(problem) from jsonb_array_elements(${column} #> '{summary,problems}') as problem
          where strpos(concat(problem ->> 'message', problem #> '{cause,columns}'), ${user}) = 0
        ), '[]'))
        where ${opinionImports(collectionId)} and ${column} #> '{summary,problems,0}' is not null`.execute(this.db);
    }
  }

  /** One that was cut off goes after a day. One whose job failed stays a month, for a retry. */
  async deleteAbandoned(): Promise<void> {
    const olderThan = (days: number): ReturnType<typeof secondsFromNow> => secondsFromNow(-days * DAY_SECONDS);
    await this.db
      .deleteFrom('uploads')
      .where('collectionId', 'is', null)
      .where('createdAt', '<', olderThan(1))
      .execute();
    await this.db.deleteFrom('uploads').where('createdAt', '<', olderThan(31)).execute();
  }
}
