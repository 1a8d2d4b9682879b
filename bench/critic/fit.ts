/** Fits each dish's critic to the marks beside this file. README.md says how those are made. */
import { readFileSync, writeFileSync } from 'node:fs';
import { fitCritic, type Marked } from '@montagu/creation';

for (const domain of ['sandwich', 'cocktail'] as const) {
  const lines = readFileSync(`bench/critic/${domain}.jsonl`, 'utf8').trim().split('\n');
  const { weights, count, correlations } = fitCritic(
    domain,
    lines.map((line) => JSON.parse(line) as Marked),
  );
  const rows = Object.entries(weights).map(([feature, both]) => `${JSON.stringify(feature)}: [${both.join(', ')}]\n`);
  const heading = '# Written by `npm run critic`. Each feature, with what it adds to appeal and to originality.\n';
  writeFileSync(`libs/dishes/src/${domain}/critic.yaml`, heading + rows.join(''));
  const [appeal, originality] = correlations.map((value) => value.toFixed(2));
  console.log(
    `${domain}: ${count} recipes, ${rows.length} weights. Held out, r is ${appeal} for appeal and ${originality} for originality.`,
  );
}
