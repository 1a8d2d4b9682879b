import { equal } from 'node:assert';
import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { JobService, type Job } from '@montagu/contracts';
import type { Recipe } from '@montagu/core';
import { Config, createLog, openDatabase, type Database } from '@montagu/platform';
import { exportOf, startImport } from '../e2e/support/jobs.js';
import { jsonLines, type Montagu } from '../e2e/support/montagu.js';
import { startCluster, startEmbedded } from '../e2e/support/set-ups.js';
import { storeSource } from '../e2e/support/stores.js';
import type { Data } from './data.js';
import { byTime, median, type Comparison, type Outcomes } from './harness.js';
import { NO_STORES } from './serving.js';

const ROUNDS = 5;
const BATCH = 4000;

/** Times a job from its request to its end, as the command would follow it. */
export async function timedJob(montagu: Montagu, start: () => Promise<Job>): Promise<{ ms: number; job: Job }> {
  const began = performance.now();
  let job = await start();
  for await (const answer of montagu.of(JobService).watchJob({ id: job.id })) job = answer.job!;
  equal(job.state, 'succeeded', job.error?.message);
  return { ms: performance.now() - began, job };
}

/** The rows that an import stored, as columns in batches, all ready to send. */
function columnsOf(exported: string): string[][][] {
  const rows = exported
    .trim()
    .split('\n')
    .map((line) => {
      const { foods, ...recipe } = JSON.parse(line) as Recipe & { id: string; foods: string[] };
      return [recipe.id, recipe.title, JSON.stringify(recipe), foods.join('\n'), ''];
    });
  return Array.from({ length: Math.ceil(rows.length / BATCH) }, (_, batch) =>
    rows[0].map((_, column) => rows.slice(batch * BATCH, (batch + 1) * BATCH).map((row) => row[column])),
  );
}

async function bareInsert(database: Database, collectionId: number, batches: string[][][]): Promise<number> {
  const began = performance.now();
  await database.transaction().execute(async (transaction) => {
    for (const columns of batches) {
      const arrays = sql.join(columns.map((column) => sql`${column}::text[]`));
      await sql`insert into recipes select ${collectionId}::integer, * from unnest(${arrays})`.execute(transaction);
    }
  });
  return performance.now() - began;
}

async function compare(name: string, montagu: Montagu, config: Config, recipes: Recipe[]): Promise<Comparison> {
  const file = gzipSync(jsonLines(recipes));
  const database = await openDatabase(config, montagu.folder, createLog('bench', 'error'));
  const [ours, bare]: number[][] = [[], []];
  let batches: string[][][] | undefined;
  for (let round = 0; round < ROUNDS; round++) {
    const { ms, job } = await timedJob(montagu, () =>
      startImport(montagu, `round-${round}`, file, { domain: 'general', file: 'recipes.jsonl.gz' }),
    );
    equal(job.summary!.imported + job.summary!.unchanged, recipes.length);
    ours.push(ms);
    batches ??= columnsOf(await exportOf(montagu, 'round-0'));
    bare.push(await bareInsert(database, -1 - round, batches));
  }
  await database.destroy();
  return byTime(`import vs a bare insert, ${name}`, median(ours), median(bare), 1 / 2.5);
}

/** From a gzipped file to a finished job, beside inserting the finished rows into a database of the same kind and settings. */
export async function* importing(data: Data): Outcomes {
  const recipes = data.recipes('recipes');
  const embedded = await startEmbedded();
  yield await compare('embedded', embedded.montagu, new Config({}), recipes).finally(embedded.dispose);
  const source = await storeSource();
  if (!source) return yield { name: 'import vs a bare insert, cluster', skipped: NO_STORES };
  const { montagu, postgres, redis, dispose } = await startCluster(source);
  yield await compare(
    'cluster',
    montagu,
    new Config({ DATABASE_URL: postgres.url, REDIS_URL: redis.url }),
    recipes,
  ).finally(dispose);
}
