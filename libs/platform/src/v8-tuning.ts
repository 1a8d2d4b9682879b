/** V8's defaults suit a browser. These hold for every thread. It is an entry of its own, for a command that starts no service. */
import { setFlagsFromString } from 'node:v8';

const STARTING_MS = 2000;

export function tuneForServices(): void {
  // With memory to spare, V8 lets garbage grow to four times what is live. What a start allocates stays live, so
  // collecting sooner would only slow it.
  setTimeout(() => setFlagsFromString('--heap-growing-percent=30'), STARTING_MS).unref();
}

/** V8 would optimize whatever of PostgreSQL has run for a millisecond, which costs more than a start's queries do. */
export const tuneForEmbeddedDatabase = (): void => setFlagsFromString('--wasm-tiering-budget=50000000');

/** For a process that ends before optimized code would repay its compiling, which took a quarter of the wait. */
export const tuneForShortJob = (): void => setFlagsFromString('--no-opt');
