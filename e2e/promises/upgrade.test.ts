import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { createFileRegistry, fromBinary } from '@bufbuild/protobuf';
import { FileDescriptorSetSchema } from '@bufbuild/protobuf/wkt';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { GenerationService, hostOf, SERVICES } from '@montagu/contracts';
import { versionsOf } from '../support/jobs.js';
import { eventually, scratchFolder } from '../support/processes.js';
import { startEmbedded } from '../support/set-ups.js';

// The release itself wrote these, through e2e/fixtures/write.sh.
const RELEASE = 'e2e/fixtures/0.1.0';

const linesIn = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const folder = scratchFolder();
execFileSync('tar', ['-xf', '-', '-C', folder], {
  input: brotliDecompressSync(readFileSync(`${RELEASE}/data.tar.br`)),
});
afterAll(() => rmSync(folder, { recursive: true }));

async function started(settings) {
  const { montagu, dispose } = await startEmbedded(settings);
  onTestFinished(dispose);
  return montagu;
}

async function expectWhole(montagu) {
  const generate = () => montagu.of(GenerationService).generate({ collection: 'deli', seeds: ['deli crunch'] });
  const { model, recipes } = await eventually(generate);
  expect(model.version).toBe(2);
  expect(recipes[0].ingredients.map(({ food }) => food)).toContain('deli crunch');
  expect((await versionsOf(montagu, 'deli')).sort((a, b) => a.version - b.version)).toMatchObject([
    { version: 1, outdated: true },
    { version: 2, outdated: false, recipeCount: 61, settings: { minRating: 3.5 } },
  ]);

  for (const { question, answer } of linesIn(readFileSync(`${RELEASE}/answers.jsonl`, 'utf8'))) {
    const now = await montagu.text(...question.split(' '));
    // An answer may gain fields, and a recipe's lines may link to better foods.
    if (answer.startsWith('{'))
      expect(linesIn(now)).toMatchObject(linesIn(answer).map(({ foods: _, ...kept }) => kept));
    else expect(now.trim()).toBe(answer.trim());
  }
  const own = linesIn(await montagu.text('export', '-c', 'deli')).find(({ id }) => id === 'own');
  expect(own.foods).toEqual(['rye bread', 'ham', 'mayonnaise', 'deli crunch']);
}

test("the release's data folder opens whole, and its model is rebuilt from its settings", async () => {
  await expectWhole(await started({ MONTAGU_DATA_DIR: `${folder}/data` }));
});

test("the release's backup restores whole, and its model is rebuilt from its settings", async () => {
  const montagu = await started();
  await montagu.text('restore', `${RELEASE}/montagu.backup`);
  await expectWhole(montagu);
});

test('every service of the release is still on its host', () => {
  const image = fromBinary(FileDescriptorSetSchema, gunzipSync(readFileSync(`${RELEASE}/protos.binpb.gz`)));
  const released = [...createFileRegistry(image)].filter(({ kind }) => kind === 'service');
  const hostsOf = (services) => Object.fromEntries(services.map((service) => [service.typeName, hostOf(service)]));
  expect(released.length).toBeGreaterThan(20);
  expect(hostsOf(SERVICES)).toMatchObject(hostsOf(released));
});
