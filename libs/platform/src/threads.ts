import { MessageChannel, parentPort, Worker } from 'node:worker_threads';
import { expose, transferHandlers, wrap, type Endpoint, type Remote } from 'comlink';
import adapter from 'comlink/dist/umd/node-adapter.js';
import { ERROR_CODES, MontaguError } from '@montagu/core';

export { proxy, transfer, type Remote } from 'comlink';

const endpointOf = adapter as unknown as (port: unknown) => Endpoint;

/** Comlink sends only an error's name, message and stack. */
const throwing = transferHandlers.get('throw')!;
transferHandlers.set('throw', {
  ...throwing,
  serialize(thrown) {
    const [sent, transferred] = throwing.serialize(thrown);
    const { value } = thrown as { value: unknown };
    if (value instanceof MontaguError) Object.assign((sent as { value: object }).value, { cause: value.cause });
    return [sent, transferred];
  },
});

/** A proxy's port stays open until the other thread collects the proxy. A resting one may not, so the port must not hold the process. */
transferHandlers.set('proxy', {
  ...transferHandlers.get('proxy')!,
  serialize(proxied) {
    const { port1, port2 } = new MessageChannel();
    expose(proxied, endpointOf(port1));
    port1.unref();
    return [port2, [port2] as never];
  },
});

/** In a `*.worker.ts` file: offers these functions to `inThread`. */
export const offer = (functions: object): void => expose(functions, endpointOf(parentPort));

/** An error loses its class on its way from a thread, but keeps its name. */
function revived(error: unknown): unknown {
  const { name, message, cause } = error as MontaguError;
  const code = ERROR_CODES.find((known) => known === name);
  return code && !(error instanceof MontaguError) ? new MontaguError(code, message, cause) : error;
}

interface Thread {
  worker: Worker;
  functions: unknown;
}

const resting = new Map<string, Thread>();

function started(name: string): Thread {
  const worker = new Worker(new URL(`./${name}.worker.js`, import.meta.url));
  worker.once('exit', () => resting.get(name)?.worker === worker && resting.delete(name));
  return { worker, functions: wrap(endpointOf(worker)) };
}

/**
 * Does heavy work in a thread of its own, which ends with the work or when the signal aborts, and so gives its memory
 * back. `name` is that of a `NAME.worker.ts` file, which the build puts beside the bundle. With `keep`, a thread that has
 * done its work is kept for the next, which spares it loading and compiling: that suits one that holds little between jobs.
 */
export async function inThread<Functions, Result>(
  name: string,
  signal: AbortSignal,
  work: (thread: Remote<Functions>) => Promise<Result>,
  { keep = false } = {},
): Promise<Result> {
  signal.throwIfAborted();
  const thread = resting.get(name) ?? started(name);
  const { worker } = thread;
  resting.delete(name);
  worker.ref();
  try {
    const result = await new Promise<Result>((resolve, reject) => {
      worker.removeAllListeners('error').on('error', reject);
      signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
      work(thread.functions as Remote<Functions>).then(resolve, reject);
    });
    if (keep && !resting.has(name)) resting.set(name, thread);
    return result;
  } catch (error) {
    throw revived(error);
  } finally {
    if (resting.get(name) === thread) worker.unref();
    else await worker.terminate();
  }
}
