import { ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encodeSection } from '@montagu/corpus';
import type { Data } from './data.js';
import { byTime, type Outcomes } from './harness.js';
import { pointsOf, withFiles } from './points.js';

const SCRIPT = fileURLToPath(new URL('duplicates-run.ts', import.meta.url));

/** The search on ten times the recipes, beside itself on the usual number. */
export function* duplicates(data: Data): Outcomes {
  const recipes = data.recipes('recipes');
  const [usual, large] = [1, 10].map((times) => {
    const { section, corpus } = pointsOf(recipes, 'general', times * recipes.length);
    const output = withFiles({ sections: encodeSection({ section, corpus }) }, (folder) =>
      execFileSync(process.execPath, [...process.execArgv, SCRIPT, join(folder, 'sections')], { encoding: 'utf8' }),
    );
    return JSON.parse(output) as { ms: number; groups: number; megabytes: number };
  });
  const note = `${large.groups} groups, and ${usual.groups} in the usual number`;
  // Some variations change no line, so they must be found.
  ok(large.groups > usual.groups, `duplicates: only ${note}`);
  yield { ...byTime('duplicates, time on 10x the recipes', large.ms, usual.ms, 1 / 12), note };
  yield { ...byTime('duplicates, memory on 10x the recipes', large.megabytes, usual.megabytes, 1 / 10), unit: 'MB' };
}
