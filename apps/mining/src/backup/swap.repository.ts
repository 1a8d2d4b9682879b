import { Inject, Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { STARTERS } from '@montagu/core';
import { Config, Database } from '@montagu/platform';
import { liveSchema, rowsOf, tablesIn, type AnyDatabase, type BackupTable } from './catalog.js';

/** What importing and training a starter collection fills. A row in any other table is somebody's work. */
const FILLED_BY_SET_UP =
  /^(collections|recipes|recipe_changes|jobs|uploads|upload_chunks|models|model_chunks|model_pointers)$/;

/** The live side of a restore: what would be lost, and the one short transaction that changes anything. */
@Injectable()
export class SwapRepository {
  constructor(
    @Inject(Database) private readonly db: AnyDatabase,
    @Inject(Config) private readonly config: Config,
  ) {}

  /** The collections that hold anything but what the embedded set-up made by itself. */
  async collectionsInUse(db = this.db): Promise<string[]> {
    const traces = (await tablesIn(await liveSchema(db), db))
      .filter(({ name, columns }) => !FILLED_BY_SET_UP.test(name) && columns.some((c) => c.name === 'collection_id'))
      .map(({ name }) => sql`exists (select from ${sql.id(name)} where collection_id = collections.id)`);
    const starters = Object.values(STARTERS);
    const untouchedStarter = sql`
      id <= ${starters.length} and name in (${sql.join(starters)}) and revision = 1 and description = ''
      and not exists (select from model_pointers where collection_id = collections.id and last_version > 1)
      and not exists (select from jobs where collection_id = collections.id and kind = 'import' and finished_at is null)
      and not (${sql.join(traces, sql` or `)})`;
    const inUse = this.config.cluster ? sql`true` : sql`not (${untouchedStarter})`;
    // A name with a space is that of an empty collection, set aside after a refused import.
    const rows = await rowsOf(
      sql<{ name: string }>`select name from collections where ${inUse} and name not like '% %' order by name`,
      db,
    );
    return rows.map(({ name }) => name);
  }

  /** Moves the staged tables in place of the live ones, unless `confirm` throws once nothing more can be written. */
  swap(staged: string, tables: BackupTable[], confirm: (transaction: AnyDatabase) => Promise<void>): Promise<void> {
    const names = sql.join(tables.map(({ name }) => sql.id(name)));
    return this.db.transaction().execute(async (transaction) => {
      // Every other query waits behind these locks, so it gives way soon, and before any deadlock would be declared.
      await sql`set local lock_timeout = '500ms'`.execute(transaction);
      await sql`lock table collections, ${names}`.execute(transaction);
      await confirm(transaction);
      await this.requeueJobs(staged, transaction);
      const live = await liveSchema(transaction);
      await sql`drop table ${names}`.execute(transaction);
      for (const { name } of tables)
        await sql`alter table ${sql.id(staged, name)} set schema ${sql.id(live)}`.execute(transaction);
      // Without `cascade`, so that it fails if a migration has made something that did not move with a table.
      await sql`drop schema ${sql.id(staged)}`.execute(transaction);
    });
  }

  /**
   * Unfinished jobs go on from their checkpoints, fenced off from any attempt that is running now. A rebuild would wait
   * for the release that asked for it, so it goes, and the planner asks afresh.
   */
  private async requeueJobs(staged: string, transaction: AnyDatabase): Promise<void> {
    const jobs = sql.id(staged, 'jobs');
    await sql`delete from ${jobs} where finished_at is null and payload ? 'rebuildFor'`.execute(transaction);
    await sql`
      update ${jobs} restored
      set state = 'queued', held_until = now(),
        attempts = greatest(attempts, (select attempts from jobs live where live.id = restored.id))
      where finished_at is null`.execute(transaction);
  }
}
