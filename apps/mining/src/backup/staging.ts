import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { MIGRATIONS } from '@montagu/platform';
import { damaged, tooNew, type BackupReader, type Header, type Heading, type Trailer } from './backup-file.js';
import { rowsOf, tablesIn, type AnyDatabase, type BackupTable } from './catalog.js';

const PREFIX = 'montagu_restoring_';

export const KNOWN_MIGRATIONS = Object.keys(MIGRATIONS).sort();

/**
 * A schema beside the live one, where a backup is loaded into the tables of its own day and then migrated. Nothing reads
 * it, so it fills in many short statements while the services go on.
 */
export class Staging implements BackupReader {
  readonly schema = PREFIX + randomUUID().slice(0, 8);
  readonly skippedTables = new Set<string>();
  private tables: BackupTable[] = [];
  private foreignKeys: { owner: string; name: string; definition: string }[] = [];
  private level = 0;

  constructor(private readonly db: AnyDatabase) {}

  async begin({ migrations }: Header): Promise<void> {
    const unknown = migrations.find((name, position) => name !== KNOWN_MIGRATIONS[position]);
    if (unknown !== undefined) throw tooNew(`migration ${unknown.slice(0, 60)}`);
    this.level = migrations.length;
    await this.dropEarlier();
    await sql`create schema ${sql.id(this.schema)}`.execute(this.db);
    await this.inside(async (transaction) => {
      for (const name of migrations) await MIGRATIONS[name].up(transaction);
      await this.liftForeignKeys(transaction);
    });
    this.tables = await tablesIn(this.schema, this.db);
  }

  /** Names and types come from the catalog, so nothing in a file is ever run as SQL. */
  async addRows(heading: Heading, rows: string[]): Promise<void> {
    const table = this.tables.find(({ name }) => name === heading.table);
    if (!table) return void this.skippedTables.add(heading.table);
    const columns = heading.columns.map((name) => {
      const column = table.columns.find((known) => known.name === name);
      if (!column) throw damaged(`"${table.name}" has no column "${name.slice(0, 60)}"`);
      return column;
    });
    await sql`
      insert into ${sql.id(this.schema, table.name)} (${sql.join(columns.map(({ name }) => sql.id(name)))})
      overriding system value
      select ${sql.join(columns.map(({ type }, position) => sql.raw(`(cells ->> ${position})::${type}`)))}
      from jsonb_array_elements(${`[${rows.join()}]`}::text::jsonb) cells`.execute(this.db.withoutPlugins());
  }

  /** Brings it up to this release, and gives the tables that it then has. */
  async finish({ sequences }: Trailer): Promise<BackupTable[]> {
    await this.inside(async (transaction) => {
      for (const { owner, name, definition } of this.foreignKeys)
        await sql.raw(`alter table ${owner} add constraint ${name} ${definition}`).execute(transaction);
      await sql`
        select setval(quote_ident(key), value::bigint)
        from jsonb_each_text(${JSON.stringify(sequences)}::text::jsonb)
        join pg_sequences on sequencename = key and schemaname = ${this.schema}`.execute(transaction);
      for (const name of KNOWN_MIGRATIONS.slice(this.level)) await MIGRATIONS[name].up(transaction);
    });
    const tables = await tablesIn(this.schema, this.db);
    for (const { name } of tables) await sql`analyze ${sql.id(this.schema, name)}`.execute(this.db);
    return tables;
  }

  async drop(schema = this.schema): Promise<void> {
    await sql`drop schema if exists ${sql.id(schema)} cascade`.execute(this.db);
  }

  /** Clears away what a restore that died has left. One that is still under way fails, and the later one wins. */
  private async dropEarlier(): Promise<void> {
    const earlier = sql<{
      name: string;
    }>`select nspname as name from pg_namespace where starts_with(nspname, ${PREFIX})`;
    for (const { name } of await rowsOf(earlier, this.db)) await this.drop(name);
  }

  /** Without them the tables can come in any order, and checking each once at the end is quicker. */
  private async liftForeignKeys(transaction: AnyDatabase): Promise<void> {
    this.foreignKeys = await rowsOf(
      sql`
        select conrelid::regclass::text as owner, quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
        from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`,
      transaction,
    );
    for (const { owner, name } of this.foreignKeys)
      await sql.raw(`alter table ${owner} drop constraint ${name}`).execute(transaction);
  }

  /** Migrations name no schema, so here they act on this one. */
  private inside(work: (transaction: AnyDatabase) => Promise<void>): Promise<void> {
    return this.db.transaction().execute(async (transaction) => {
      await sql`set local search_path = ${sql.id(this.schema)}`.execute(transaction);
      await work(transaction);
    });
  }
}
