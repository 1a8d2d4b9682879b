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

/** A failure whose message is written for the user. Any other error is a bug, and callers see only INTERNAL. */
export class MontaguError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
    // Only the name and the message cross from a worker thread.
    this.name = code;
  }
}

export const invalid = (message: string): MontaguError => new MontaguError('INVALID_ARGUMENT', message);
export const notFound = (message: string): MontaguError => new MontaguError('NOT_FOUND', message);
/** The request is sound, but the collection or the constraints don't allow it. */
export const impossible = (message: string): MontaguError => new MontaguError('FAILED_PRECONDITION', message);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
