/// <reference lib="es2024.string" />
import { MontaguError, type Cause } from '@montagu/core';

/** An upload. Its name may hold folders. */
export interface Source {
  name: string;
  size: number;
  /** The bytes from `start` up to, but not including, `end`. May be called any number of times. */
  read(start?: number, end?: number): AsyncIterable<Uint8Array>;
}

export interface ReadOptions {
  /** The header (or JSON key) that holds each field, where it can't be guessed. */
  columns?: Record<string, string>;
  /** The best possible rating, where the file doesn't say. */
  ratingScale?: number;
  /** A WHATWG encoding label. A byte order mark overrides it. */
  encoding?: string;
}

/** What became of one row, line or list position. Row 0 is the whole file. */
export type Row<T> = { file: string; row: number } & (
  { record: T } | { problem: string; cause?: Cause } | { skipped: string }
);

/** The input is sound, but is not what was asked for: a fault on its own, and routine inside an app's export. */
export class Unrelated extends MontaguError {
  /** `asSkip` says what it is, with no advice: in an export there is nothing to mend. */
  constructor(
    message: string,
    readonly asSkip = message,
    cause?: Cause,
  ) {
    super('INVALID_ARGUMENT', message, cause);
  }
}

/** A row as a format's reader found it, before it is checked. */
export type Entry<T = unknown> = Outcome<T> | { row: number; skipped: string };
type Outcome<T> = { row: number; value: T } | { row: number; error: MontaguError };

/** Runs one row's work, so that its fault spares the other rows. */
export function attempt<T>(row: number, work: () => T): Outcome<T> {
  try {
    return { row, value: work() };
  } catch (error) {
    if (error instanceof MontaguError) return { row, error };
    throw error;
  }
}

/** Turns each value into any number of results. Faults and skips pass through. */
export async function* converted<From, To>(
  batches: AsyncIterable<Entry<From>[]>,
  convert: (value: From, row: number) => Entry<To> | Entry<To>[],
): AsyncGenerator<Entry<To>[], void> {
  for await (const batch of batches) {
    yield batch.flatMap((entry) => ('value' in entry ? convert(entry.value, entry.row) : entry));
  }
}

export type Keyed = Record<string, unknown>;

export const isKeyed = (value: unknown): value is Keyed =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const listOf = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];

/** The objects of a list. */
export const rowsOf = (value: unknown): Keyed[] => listOf(value).filter(isKeyed);

export const byId = (rows: unknown, key = 'id'): Map<unknown, Keyed> =>
  new Map(rowsOf(rows).map((row) => [row[key], row]));

/** A user's value, short and on one line, for a message. */
export const quoted = (value: unknown): string => {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 60 ? `${text.slice(0, 59).toWellFormed()}…` : text;
};

const PREVIEW = { columns: 40, rows: 3, characters: 60 };

/** Says that some fields have no column, and shows enough of the table for a person to choose them. */
export function columnsCause(
  problem: string,
  fields: string[],
  headers: readonly string[],
  rows: readonly string[][],
): Cause {
  const cellsAt = (at: number): string[] =>
    rows.slice(0, PREVIEW.rows).map((row) => row[at]?.slice(0, PREVIEW.characters) ?? '');
  const columns = headers.slice(0, PREVIEW.columns).map((header, at) => ({ header, cells: cellsAt(at) }));
  return { reason: 'columns', problem, fields, columns: columns.filter(({ header }) => header.trim()) };
}
