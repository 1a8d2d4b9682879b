import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Recipe } from '@montagu/core';
import { syntheticRecipes, syntheticTransactions, type TransactionSet } from './synthetic.js';

const RECIPE_COUNTS = { sandwiches: 2_000, cocktails: 7_000, recipes: 40_000 };

/** What the benchmarks run on: the files of a folder, or else seeded synthetic data of a like size and shape. */
export class Data {
  constructor(private readonly folder?: string) {}

  recipes(name: keyof typeof RECIPE_COUNTS): Recipe[] {
    return this.records<Recipe>(name) ?? syntheticRecipes(RECIPE_COUNTS[name], name === 'cocktails');
  }

  /** No two are the same. */
  ingredientLines(): string[] {
    return [...new Set(this.recipes('recipes').flatMap(({ ingredients }) => ingredients))];
  }

  /** Items are numbered from 0, and distinct within a transaction. */
  transactions(name: TransactionSet): number[][] {
    const rows =
      name === 'cuisines'
        ? this.records<Recipe>(name)?.map(({ ingredients }) => ingredients)
        : this.lines(`fimi/${name}.dat.gz`)?.map((line) => line.trim().split(/\s+/));
    if (!rows) return syntheticTransactions(name);
    const numbers = new Map([...new Set(rows.flat())].map((item, number) => [item, number]));
    return rows.map((row) => Array.from(new Set(row), (item) => numbers.get(item)!));
  }

  private records<Record>(name: string): Record[] | undefined {
    return this.lines(`${name}.jsonl.gz`)?.map((line) => JSON.parse(line) as Record);
  }

  private lines(file: string): string[] | undefined {
    if (this.folder === undefined) return undefined;
    const text = gunzipSync(readFileSync(join(this.folder, file))).toString();
    return text.split('\n').filter((line) => line.trim());
  }
}
