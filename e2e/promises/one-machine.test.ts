import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { jsonLines, run } from '../support/montagu.js';
import { COMMAND, environmentWith, scratchFolder, serve } from '../support/processes.js';

const settings = { MONTAGU_DATA_DIR: scratchFolder() };
afterAll(() => rmSync(settings.MONTAGU_DATA_DIR, { recursive: true }));

test('with no server, commands that start together on a new folder each get a sandwich', async () => {
  const results = await Promise.all(['ham', 'tuna', 'egg'].map((seed) => run(['generate', seed, '--json'], settings)));
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(results[0].records[0].recipes[0].ingredients.map(({ food }) => food)).toContain('ham');
});

test('with no server, one command can be piped into another', async () => {
  const montagu = `"${process.execPath}" "${COMMAND}"`;
  const { stdout } = await promisify(execFile)(
    'sh',
    [
      '-c',
      `${montagu} foods cheddar --limit 1 | tail -n 1 | cut -d ' ' -f 1 | ${montagu} parse -c starter-sandwiches --json`,
    ],
    { env: environmentWith(settings) },
  );
  expect(JSON.parse(stdout).ingredients[0].food).toBe('cheddar');
});

test('with no server, an import ends as soon as it has reported, though its thread is kept', async () => {
  const words = [COMMAND, 'import', 'starters/cocktails.jsonl', '-c', 'bar', '--domain', 'cocktail'];
  const child = spawn(process.execPath, words, { env: environmentWith(settings) });
  const exited = once(child, 'exit');
  expect(String(await once(child.stdout, 'data'))).toContain('imported');
  const reported = performance.now();
  expect(await exited).toEqual([0, null]);
  expect(performance.now() - reported).toBeLessThan(4000);
});

test('commands find the server on their folder, a second server is refused, and a crash frees the folder', async () => {
  const server = await serve(['--port', '0', '--sample'], settings).start();
  try {
    expect(server.output).toMatch(/kcal each.*\n[^]*Ready at http:\/\/127\.0\.0\.1:/);
    expect((await run(['collections', 'create', 'kept'], settings)).status).toBe(0);
    expect((await run(['serve', '--port', '0'], settings)).stderr).toContain(`as process ${server.child.pid}`);
  } finally {
    await server.stop('SIGKILL');
  }
  expect((await run(['collections'], settings)).stdout).toContain('kept');
});

test('with no server, parse and analyze need no database, and answer as the services do', async () => {
  const bare = { MONTAGU_DATA_DIR: join(settings.MONTAGU_DATA_DIR, 'unused') };
  const requests = [{ ingredients: ['2 oz gin', '1 oz lime juice'] }, { ingredients: ['gin'], method: 'thrown' }, {}];
  const direct = await run(['analyze', '--batch'], bare, jsonLines(requests));
  expect(direct.records.map(({ error }) => error?.code)).toEqual([undefined, 'INVALID_ARGUMENT', 'INVALID_ARGUMENT']);
  expect((await run(['parse', '2 eggs', '--json'], bare)).records[0].ingredients[0].food).toBe('egg');
  expect(existsSync(bare.MONTAGU_DATA_DIR)).toBe(false);

  const stored = { collection: 'starter-cocktails', ingredients: ['2 oz gin'] };
  const served = await run(['analyze', '--batch'], settings, jsonLines([stored, ...requests]));
  expect(served.records[0].model.collection).toBe('starter-cocktails');
  expect(served.records.slice(1)).toEqual(direct.records);
});

test('with no server, a later generate needs no database until something changes', async () => {
  const control = () => readFileSync(join(settings.MONTAGU_DATA_DIR, 'database/global/pg_control'), 'hex');
  const generate = async (seed) => (await run(['generate', seed, '--random-seed', 1, '--json'], settings)).records[0];
  const [ham, gin] = [await generate('ham'), await generate('gin')];
  const closed = control();
  expect([await generate('ham'), await generate('gin')]).toEqual([ham, gin]);
  expect(control()).toBe(closed);

  await run(['recipes', 'delete', 'Reuben', '-c', 'starter-sandwiches'], settings);
  expect([ham.model.stale, (await generate('ham')).model.stale]).toEqual([undefined, true]);
});
