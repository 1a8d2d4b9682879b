import type { Cause } from './errors.js';

export interface Problem {
  file: string;
  row: number;
  message: string;
  cause?: Cause;
}

/** What an import has done so far. */
export interface Summary {
  imported: number;
  updated: number;
  unchanged: number;
  deleted: number;
  rejected: number;
  problems: Problem[];
  skipped: number;
  skips: Problem[];
  /** Worked out when the import ends. */
  repeatedTitles?: string[];
}

const LISTED_PROBLEMS = 1000;
const LISTED_SKIPS = 100;

export const emptySummary = (): Summary => ({
  imported: 0,
  updated: 0,
  unchanged: 0,
  deleted: 0,
  rejected: 0,
  problems: [],
  skipped: 0,
  skips: [],
});

export function added(summary: Summary, more: Partial<Summary>): Summary {
  const part = { ...emptySummary(), ...more };
  return {
    imported: summary.imported + part.imported,
    updated: summary.updated + part.updated,
    unchanged: summary.unchanged + part.unchanged,
    deleted: summary.deleted + part.deleted,
    rejected: summary.rejected + part.rejected,
    problems: [...summary.problems, ...part.problems].slice(0, LISTED_PROBLEMS),
    skipped: summary.skipped + part.skipped,
    skips: [...summary.skips, ...part.skips].slice(0, LISTED_SKIPS),
  };
}

/** File names and messages can quote anything, and PostgreSQL's JSON takes no NUL and no half of a character. */
const storable = (text: string): string => Buffer.from(text.slice(0, 1000).replaceAll('\0', '\ufffd')).toString();

const storableCause = ({ problem, columns, ...cause }: Cause): Cause => ({
  ...cause,
  problem: storable(problem),
  columns: columns?.map(({ header, cells }) => ({ header: storable(header), cells: cells.map(storable) })),
});

export const problemAt = ({ file, row, cause }: Omit<Problem, 'message'>, message: string): Problem => ({
  file: storable(file),
  row,
  message: storable(message),
  ...(cause && { cause: storableCause(cause) }),
});
