import { sql, type Kysely, type RawBuilder } from 'kysely';

/** A backup knows tables only from PostgreSQL's catalog, so that a new one can't be forgotten. */
export type AnyDatabase = Kysely<Record<string, Record<string, unknown>>>;

export interface BackupTable {
  name: string;
  /** Without the generated ones, which the database works out again. */
  columns: { name: string; type: string }[];
}

export const rowsOf = async <Row>(query: RawBuilder<Row>, db: AnyDatabase): Promise<Row[]> =>
  (await query.execute(db)).rows;

export async function liveSchema(db: AnyDatabase): Promise<string> {
  return (await rowsOf(sql<{ name: string }>`select current_schema() as name`, db))[0].name;
}

/** All that this user can read, but for the migrator's own. */
export const tablesIn = (schema: string, db: AnyDatabase): Promise<BackupTable[]> =>
  rowsOf(
    sql<BackupTable>`
      select relname as name,
        jsonb_agg(jsonb_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = (select oid from pg_namespace where nspname = ${schema})
        and relkind = 'r' and relname not like 'kysely_migration%'
        and attnum > 0 and not attisdropped and attgenerated = ''
        and has_table_privilege(pg_class.oid, 'select')
      group by relname order by relname`,
    db,
  );

/** The last value of each sequence that has given one. */
export async function sequencesIn(schema: string, db: AnyDatabase): Promise<Record<string, string>> {
  const rows = await rowsOf(
    sql<{ name: string; value: string }>`
      select sequencename as name, last_value::text as value from pg_sequences
      where schemaname = ${schema} and last_value is not null`,
    db,
  );
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

export async function appliedMigrations(db: AnyDatabase): Promise<string[]> {
  const rows = await rowsOf(sql<{ name: string }>`select name from kysely_migration`, db);
  return rows.map(({ name }) => name).sort();
}
