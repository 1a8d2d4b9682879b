/** Checks the vocabulary's YAML and compiles it to a module, so that libraries load it with no I/O. */
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { messageOf } from '@montagu/core';
import { CONTENTS } from '../libs/foods/src/vocabulary/contents.js';
import { GROUPS, ROLES, TRAITS, type FoodEntry } from '../libs/foods/src/vocabulary/food.js';
import { parentsFirst, Vocabulary } from '../libs/foods/src/vocabulary/vocabulary.js';

const DATA = 'libs/foods/data';
const OUTPUT = 'libs/foods/src/vocabulary/generated';

const names = z.array(z.coerce.string().min(1));
const contents = z.array(z.enum(CONTENTS));
const traits = z.array(z.enum(TRAITS));
const foodName = z.string().regex(/^[a-z0-9][a-z0-9 '-]*$/, 'A name is lower case, plain ASCII');

const fields = z
  .strictObject({
    parent: z.string(),
    synonyms: names,
    brands: names,
    short: names,
    plural: z.string(),
    group: z.enum(GROUPS),
    roles: z.array(z.enum(ROLES)),
    is: traits,
    not: traits,
    contains: contents,
    may: contents,
    without: contents,
    from: names,
    notFrom: names,
    portion: z.coerce.string().regex(/^\d+([./]\d+| \d\/\d)?( [a-z ]+)?$/),
    grams: z.number().positive(),
    density: z.number().positive(),
    abv: z.number().min(0).max(100),
    sugar: z.number().min(0).max(160),
    acid: z.number().min(0).max(100),
    color: z.string().regex(/^#[0-9a-f]{6}$/),
    kinds: z.record(z.string(), z.unknown()),
  })
  .partial();

function flatten(tree: Record<string, unknown>, parent?: string): FoodEntry[] {
  return Object.entries(tree).flatMap(([name, written]) => {
    const entry = fields.extend({ name: foodName }).safeParse({ name, parent, ...(written as object) });
    if (!entry.success) throw new Error(`${name}: ${z.prettifyError(entry.error)}`);
    const { kinds, ...food } = entry.data;
    return [food, ...flatten(kinds ?? {}, name)];
  });
}

function readEntries(file: string): FoodEntry[] {
  try {
    return flatten(parse(readFileSync(`${DATA}/${file}`, 'utf8')) as Record<string, unknown>);
  } catch (error) {
    throw new Error(`${DATA}/${file}: ${messageOf(error)}`, { cause: error });
  }
}

const abv = z.number().min(0).max(100);
const shelf = z.record(z.string(), z.record(z.string(), z.union([abv, z.tuple([abv, abv])])));

/** Gives each food its bottles. One that is not yet among its names becomes a brand. */
function addBottles(entries: FoodEntry[]): FoodEntry[] {
  for (const file of readdirSync(`${DATA}/bottles`).map((name) => `${DATA}/bottles/${name}`)) {
    const listed = shelf.safeParse(parse(readFileSync(file, 'utf8')));
    if (!listed.success) throw new Error(`${file}: ${z.prettifyError(listed.error)}`);
    for (const [name, bottles] of Object.entries(listed.data)) {
      const entry = entries.find((each) => each.name === name);
      if (!entry || entry.bottles) throw new Error(`${file}: "${name}" is not a food, or is listed twice.`);
      const { synonyms = [], brands = [], short = [] } = entry;
      const known = new Set([name, ...synonyms, ...brands, ...short].map((text) => text.toLowerCase()));
      entry.brands = [...brands, ...Object.keys(bottles).filter((text) => !known.has(text.toLowerCase()))];
      entry.bottles = bottles;
    }
  }
  return entries;
}

try {
  const files = readdirSync(DATA).filter((file) => file.endsWith('.yaml'));
  const { entries } = new Vocabulary(parentsFirst(addBottles(files.sort().flatMap(readEntries))));
  const json = JSON.stringify(entries);
  mkdirSync(OUTPUT, { recursive: true });
  writeFileSync(
    `${OUTPUT}/entries.ts`,
    `import type { FoodEntry } from '../food.js';
export const FINGERPRINT: string = '${createHash('sha256').update(json).digest('hex').slice(0, 16)}';
export const ENTRIES = JSON.parse(${JSON.stringify(json)}) as FoodEntry[];
`,
  );
  console.log(`Compiled ${entries.length} foods.`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
