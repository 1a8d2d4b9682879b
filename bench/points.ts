import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Vectors, Points, trainNeighbors } from '@montagu/search';
import { CorpusBuilder } from '@montagu/corpus';
import { seededRandom, type Domain, type Recipe } from '@montagu/core';
import { builtInVocabulary, LineReader } from '@montagu/foods';

/** With fewer, the variations hold a much larger share of duplicates than real recipes do. */
const SWAPPED = 0.5;

/** The recipes, and then as many variations as it takes, in which some lines are those of other recipes. */
export function* enlarged(recipes: readonly Recipe[], count: number): Iterable<Recipe & { id: string }> {
  const random = seededRandom(1);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  for (let number = 0; number < count; number++) {
    const recipe = recipes[number % recipes.length];
    const varied = (line: string): string => (random() < SWAPPED ? (pick(pick(recipes).ingredients) ?? line) : line);
    const ingredients = number < recipes.length ? recipe.ingredients : recipe.ingredients.map(varied);
    yield { ...recipe, id: String(number).padStart(8, '0'), ingredients };
  }
}

export function pointsOf(recipes: readonly Recipe[], domain: Domain, count = recipes.length): Points {
  const reader = new LineReader(builtInVocabulary(), domain);
  const builder = new CorpusBuilder(reader);
  for (const recipe of enlarged(recipes, count)) builder.add(recipe);
  const corpus = builder.finish();
  return new Points(trainNeighbors(corpus, reader), corpus, reader);
}

/** Hands arrays to another process, as files of raw bytes in a folder that lasts as long as the work. */
export function withFiles<Result>(files: Record<string, NodeJS.TypedArray>, work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'montagu-bench-'));
  try {
    for (const [name, array] of Object.entries(files)) writeFileSync(join(folder, name), array);
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export type Matrix = Pick<Vectors, 'starts' | 'values' | 'amounts'>;

/** The files that `peers/matrices.py` reads. */
export const filesOf = (name: string, { starts, values, amounts }: Matrix): Record<string, NodeJS.TypedArray> => ({
  [`${name}.starts`]: starts,
  [`${name}.columns`]: values,
  [`${name}.amounts`]: amounts,
});

export const NO_SCIKIT_LEARN = 'scikit-learn is not installed, or BENCH_PYTHON does not name its Python';
