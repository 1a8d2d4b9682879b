import { zipSync } from 'fflate';
import { readRecipes } from '../read.js';
import type { ReadOptions, Row, Source } from '../source.js';

type Contents = string | Uint8Array;

const bytesOf = (contents: Contents) => (typeof contents === 'string' ? Buffer.from(contents) : contents);

export function sourceOf(name: string, contents: Contents, chunkBytes = 65_536): Source {
  const bytes = bytesOf(contents);
  return {
    name,
    size: bytes.length,
    async *read(start = 0, end = bytes.length) {
      for (let at = start; at < end; at += chunkBytes) yield bytes.subarray(at, Math.min(end, at + chunkBytes));
    },
  };
}

export async function outcomeOf<T>(batches: AsyncIterable<Row<T>[]>) {
  const rows: Row<T>[] = [];
  for await (const batch of batches) for (const row of batch) rows.push(row);
  return {
    records: rows.flatMap((row) => ('record' in row ? [row.record] : [])),
    problems: rows.filter((row) => 'problem' in row),
    skips: rows.filter((row) => 'skipped' in row),
  };
}

export const read = (name: string, contents: Contents, options?: ReadOptions) =>
  outcomeOf(readRecipes(sourceOf(name, contents), options));

/** The recipes of a file that must have no problems. */
export async function recipesIn(name: string, contents: Contents, options?: ReadOptions) {
  const { records, problems } = await read(name, contents, options);
  if (problems.length > 0) throw new Error(JSON.stringify(problems));
  return records;
}

export const linesIn = async (name: string, contents: Contents, options?: ReadOptions) =>
  (await recipesIn(name, contents, options)).map(({ ingredients }) => ingredients);

/** The messages of a file's problems, as one text. */
export const problemIn = async (name: string, contents: Contents, options?: ReadOptions) =>
  (await read(name, contents, options)).problems.map(({ problem }) => problem).join('\n');

export const zipOf = (files: Record<string, Contents>, level: 0 | 6 = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, file]) => [name, bytesOf(file)])), { level }),
  );

export const jsonLines = (...records: unknown[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const HAM_BUN = { title: 'Ham Bun', ingredients: ['1 bun', '40 g ham'] };
export const GIMLET = { title: 'Gimlet', ingredients: ['2 oz gin', '1 oz lime cordial'] };
