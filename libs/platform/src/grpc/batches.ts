import { getOption, type DescMethod } from '@bufbuild/protobuf';
import { rule } from '@montagu/contracts';
import { advised, invalid, MontaguError } from '@montagu/core';
import { definitionOf, errorResponse } from '@montagu/rpc';
import { SLICE_MS } from './admission.js';
import type { IncomingCall } from './incoming-call.js';

type Request = Record<string, unknown>;

/** A batch takes no further request once its answer is this large, or it has run this long. */
const MAX_BYTES = 16 * 2 ** 20;
const MAX_MS = 60_000;
/** Nor once it has its share, while all the batches of a process together hold this much. */
const MAX_HELD_BYTES = 128 * 2 ** 20;
const SHARE_BYTES = 2 ** 20;

const FULL = advised(
  new MontaguError('RESOURCE_EXHAUSTED', 'The batch reached its limit of size or time before this request.'),
  'batch-full',
  'Send it again in another.',
);

const tooLarge = (problem: string): MontaguError =>
  advised(invalid(problem), 'too-large', 'Send its requests in several.');

/** Refuses a batch before any of it is done. */
function batchCheck({ input }: DescMethod): (requests: Request[]) => void {
  const { requests: list } = input.field;
  const most = getOption(list, rule).maxItems;
  const summed = list.message!.fields.filter((field) => getOption(field, rule).maxInBatch);
  return (requests) => {
    if (requests.length > most) throw tooLarge(`A batch has ${requests.length} requests, and the limit is ${most}.`);
    for (const field of summed) {
      const { max = Infinity, maxInBatch } = getOption(field, rule);
      // A request that is past its own limit fails by itself, and spares the rest.
      const values = requests.map((request) => Number(request[field.localName]) || 1).filter((value) => value <= max);
      const total = values.reduce((sum, value) => sum + value, 0);
      if (total > maxInBatch)
        throw tooLarge(`A batch's ${field.jsonName} adds up to ${total}, and the limit is ${maxInBatch}.`);
    }
  };
}

/** Answers batches in turns with other calls, and within limits of size and time. */
export class Batches {
  private heldBytes = 0;

  constructor(private readonly failureOf: (error: unknown, call: IncomingCall) => MontaguError) {}

  handlerOf(
    method: DescMethod,
    answer: (request: object, call: IncomingCall) => unknown,
  ): (batch: { requests?: Request[] }, call: IncomingCall) => Promise<Buffer> {
    const check = batchCheck(method);
    const { responseSerialize } = definitionOf(method);
    return async ({ requests = [] }, call) => {
      check(requests);
      // Messages laid end to end read as one, so answers are kept as bytes while other calls have their turn.
      const parts: Buffer[] = [];
      const responses: unknown[] = [];
      const lastStart = performance.now() + MAX_MS;
      let [bytes, isFull, keepAt] = [0, false, performance.now() + SLICE_MS];
      call.onEnd(() => (this.heldBytes -= bytes));
      const keep = (): void => {
        call.throwIfEnded();
        const part = responseSerialize({ responses: responses.splice(0) });
        parts.push(part);
        bytes += part.length;
        this.heldBytes += part.length;
      };
      for (const request of requests) {
        try {
          responses.push(isFull ? errorResponse(FULL) : await answer(request, call));
        } catch (error) {
          call.throwIfEnded();
          responses.push(errorResponse(this.failureOf(error, call)));
        }
        // A request that took turns of its own ends at any point of a slice, so the batch keeps its own time.
        if (performance.now() < keepAt) continue;
        keep();
        isFull ||= bytes > (this.heldBytes > MAX_HELD_BYTES ? SHARE_BYTES : MAX_BYTES) || performance.now() > lastStart;
        await call.pause();
        keepAt = performance.now() + SLICE_MS;
      }
      keep();
      return Buffer.concat(parts);
    };
  }
}
