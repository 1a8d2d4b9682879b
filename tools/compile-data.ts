/**
 * Checks the YAML of the libraries and the page and compiles it to modules, so that they load it with no I/O.
 *
 * `NAME.schema.ts` describes the `NAME.yaml` beside it, or the files of the folder `NAME`, whose entries are merged. Its
 * default export takes the schema of a known food's name and gives the data's. The result is `generated/NAME.ts`.
 *
 * It also writes the data's fingerprints, which are part of a model's format, and the starter recipes as classics.
 */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { z } from 'zod';
import { messageOf, type Recipe } from '@montagu/core';
import { builtInVocabulary } from '../libs/foods/src/vocabulary/built-in.js';

const SUFFIX = '.schema.ts';

const food = z.string().refine((name) => builtInVocabulary().find(name), {
  error: ({ input }) => `"${String(input)}" is not a food's canonical name`,
});

function read(file: string, schema: z.ZodType<object>): object {
  const result = schema.safeParse(parse(readFileSync(file, 'utf8'), { merge: true }), { reportInput: true });
  if (result.success) return result.data;
  throw new Error(z.prettifyError(result.error));
}

function readAll(stem: string, schema: z.ZodType<object>): object {
  const files = existsSync(`${stem}.yaml`) ? [`${stem}.yaml`] : readdirSync(stem).map((file) => join(stem, file));
  const entries = new Map<string, unknown>();
  for (const file of files.filter((each) => each.endsWith('.yaml')).sort()) {
    try {
      for (const [key, value] of Object.entries(read(file, schema))) {
        if (entries.has(key)) throw new Error(`"${key}" is also in another file.`);
        entries.set(key, value);
      }
    } catch (error) {
      console.error(`${file}: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
  return Object.fromEntries(entries);
}

function writeModule(folder: string, name: string, text: string): void {
  mkdirSync(join(folder, 'generated'), { recursive: true });
  writeFileSync(join(folder, 'generated', `${name}.ts`), text);
}

/** Gives the data as JSON. */
async function compile(path: string): Promise<string> {
  const [folder, name] = [dirname(path), basename(path, SUFFIX)];
  const described = (await import(pathToFileURL(path).href)) as {
    default: (name: z.ZodString) => z.ZodType<object>;
  };
  const json = JSON.stringify(readAll(join(folder, name), described.default(food)));
  writeModule(
    folder,
    name,
    `import type { z } from 'zod';
import type schema from '../${name}.schema.js';
export default JSON.parse(${JSON.stringify(json)}) as z.output<ReturnType<typeof schema>>;
`,
  );
  return json;
}

/** Gives a fingerprint of all that was compiled. */
async function compileAll(folders: string[]): Promise<string> {
  const hash = createHash('sha256');
  for (const folder of folders) {
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith(SUFFIX));
    for (const path of paths.sort()) hash.update(await compile(join(folder, path)));
  }
  return hash.digest('hex').slice(0, 8);
}

// A schema may import the libraries below its own, so those are compiled before it.
const foods = await compileAll(['libs/foods']);
const others = await compileAll(
  [...new Set(['dishes', ...readdirSync('libs').sort()])]
    .filter((name) => name !== 'foods')
    .map((name) => join('libs', name)),
);
await compileAll(['apps/web/src']);
writeModule(
  'libs/training/src',
  'fingerprints',
  `export const FOODS_DATA: string = '${foods}';\nexport const OTHER_DATA: string = '${others}';\n`,
);

// The starters are also the classics that any collection can riff on, even where no starter collection is installed.
const classics = Object.entries({ sandwich: 'sandwiches', cocktail: 'cocktails' }).map(([domain, file]) => {
  const lines = readFileSync(`starters/${file}.jsonl`, 'utf8').trim().split('\n');
  const recipes = lines.map((line) => JSON.parse(line) as Recipe);
  return [
    domain,
    recipes.map(({ id, title, ingredients, method, glass }) => ({ id, title, ingredients, method, glass })),
  ] as const;
});
writeModule(
  'libs/creation/src',
  'classics',
  `import type { Domain, Recipe } from '@montagu/core';
export default JSON.parse(${JSON.stringify(JSON.stringify(Object.fromEntries(classics)))}) as Partial<Record<Domain, Recipe[]>>;
`,
);
const drinkTitles = new Map(classics).get('cocktail')!.map(({ title }) => title);
writeModule('libs/search/src/neighbors', 'classic-titles', `export default ${JSON.stringify(drinkTitles)};\n`);
