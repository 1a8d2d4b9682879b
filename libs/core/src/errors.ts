import { didYouMean } from './wording.js';

/** The canonical gRPC status names that Montagu answers with. */
export const ERROR_CODES = [
  'CANCELLED',
  'INVALID_ARGUMENT',
  'DEADLINE_EXCEEDED',
  'NOT_FOUND',
  'ALREADY_EXISTS',
  'PERMISSION_DENIED',
  'RESOURCE_EXHAUSTED',
  'FAILED_PRECONDITION',
  'ABORTED',
  'UNIMPLEMENTED',
  'INTERNAL',
  'UNAVAILABLE',
  'DATA_LOSS',
  'UNAUTHENTICATED',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

export type ErrorReason =
  | 'columns'
  | 'encoding'
  | 'rating-scale'
  | 'no-key'
  | 'no-collection'
  | 'no-model'
  | 'no-version'
  | 'no-job'
  | 'no-recipe'
  | 'no-lines'
  | 'no-stock'
  | 'short-stock'
  | 'no-product'
  | 'no-menu'
  | 'no-reviews'
  | 'unknown-foods'
  | 'unknown-product'
  | 'training-rating'
  | 'too-few-recipes'
  | 'study-rating'
  | 'full-menu'
  | 'other-domain'
  | 'misspelled'
  | 'too-large'
  | 'batch-full';

/** Words that were not understood, and what they may mean, the closest first. */
export interface Misspelling {
  typed: string;
  suggestions: string[];
}

/** Why something failed, as data, for a client that words its own remedy. */
export interface Cause {
  /** An `ErrorReason`, of this release or a later one. */
  reason: string;
  /** What is wrong, with no advice. */
  problem: string;
  /** For `columns`: the fields that have none, and the table's columns with their first cells. */
  fields?: string[];
  columns?: { header: string; cells: string[] }[];
  /** For `misspelled`. */
  misspelling?: Misspelling;
}

/** A failure whose message is written for the user. Any other error is a bug, and callers see only INTERNAL. */
export class MontaguError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    override readonly cause?: Cause,
  ) {
    super(message);
    // A worker thread sends the name, but not the code.
    this.name = code;
  }
}

export const invalid = (message: string): MontaguError => new MontaguError('INVALID_ARGUMENT', message);
export const notFound = (message: string): MontaguError => new MontaguError('NOT_FOUND', message);
/** The request is sound, but the collection or the constraints don't allow it. */
export const impossible = (message: string): MontaguError => new MontaguError('FAILED_PRECONDITION', message);

/** The error with advice for a program in its message, and the same fault as data in its cause. */
export const advised = ({ code, message: problem }: MontaguError, reason: ErrorReason, advice: string): MontaguError =>
  new MontaguError(code, `${problem} ${advice}`, { reason, problem });

/** The error with more said around it, in its message and in its cause alike. */
export const reworded = ({ code, message, cause }: MontaguError, reword: (text: string) => string): MontaguError =>
  new MontaguError(code, reword(message), cause && { ...cause, problem: reword(cause.problem) });

/** The error with a question in its message, and the same suggestions as data in its cause. */
export const misspelled = ({ code, message: problem }: MontaguError, misspelling: Misspelling): MontaguError =>
  new MontaguError(code, `${problem} ${didYouMean(misspelling.suggestions)}`, {
    reason: 'misspelled',
    problem,
    misspelling,
  });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
