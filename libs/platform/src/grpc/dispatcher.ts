import { once, type EventEmitter } from 'node:events';
import type { DescMethod } from '@bufbuild/protobuf';
import type {
  sendUnaryData,
  ServerReadableStream,
  ServerUnaryCall,
  ServerWritableStream,
  UntypedHandleCall,
} from '@grpc/grpc-js';
import { Inject, Injectable } from '@nestjs/common';
import { MontaguError } from '@montagu/core';
import { definitionOf, MAX_ANSWER_BYTES, singleOf, statusOf } from '@montagu/rpc';
import { Config } from '../config/config.js';
import { explained } from '../database/failures.js';
import { LOG, type Log } from '../observing/log.js';
import { Metrics } from '../observing/metrics.js';
import { Admission } from './admission.js';
import { Batches } from './batches.js';
import type { Call } from './controller.js';
import { decoded } from './decoding.js';
import { IncomingCall, type Surface } from './incoming-call.js';
import { permissionOf } from './permission.js';
import { checkOf } from './rules.js';

export type Handlers = Record<string, (request: object, call: Call) => unknown>;
type Step<Request> = (request: Request, call: IncomingCall) => unknown;

/** A stream may hold a database connection, which a reader who has stopped must not keep. */
const STALL_MS = 300_000;

async function drained(stream: EventEmitter, { signal }: Call): Promise<void> {
  const stalled = new MontaguError('DEADLINE_EXCEEDED', 'The answer was not read for five minutes.');
  const timer = setTimeout(() => stream.emit('error', statusOf(stalled)), STALL_MS);
  await once(stream, 'drain', { signal })
    .catch(() => Promise.reject(stalled))
    .finally(() => clearTimeout(timer));
}

function withinLimit(answer: Buffer): Buffer {
  if (answer.length <= MAX_ANSWER_BYTES) return answer;
  const limit = `${MAX_ANSWER_BYTES / 2 ** 20} MiB`;
  throw new MontaguError(
    'RESOURCE_EXHAUSTED',
    `The answer is larger than the limit of ${limit}. Ask for less at once.`,
  );
}

/** Takes every call through the same steps: key, scope, admission, decoding, rules, handler, then status, log and metrics. */
@Injectable()
export class Dispatcher {
  private readonly admission: Admission;
  private readonly batches = new Batches((error, call) => this.failureOf(error, call));

  constructor(
    @Inject(Config) private readonly config: Config,
    @Inject(Metrics) private readonly metrics: Metrics,
    @Inject(LOG) private readonly log: Log,
  ) {
    this.admission = new Admission(config.maxInFlight);
    metrics.watch('montagu_rpc_in_flight', 'Calls admitted and not yet answered', [], () => [
      [{}, this.admission.inFlight],
    ]);
  }

  /** It takes requests as bytes, so a call that is refused, or waiting, costs no more than its size. */
  handlerOf(method: DescMethod, handlers: Handlers): UntypedHandleCall {
    const run = this.runner(method);
    if (method.methodKind === 'server_streaming') {
      const answer = this.checked(method, handlers);
      return (stream: ServerWritableStream<Buffer, object>) =>
        void run(stream, async (call) => {
          for await (const message of answer(decoded(method.input, stream.request), call) as AsyncIterable<object>) {
            call.throwIfEnded();
            if (!stream.write(message)) await drained(stream, call);
          }
        }).then(
          () => stream.end(),
          (error: MontaguError) => stream.emit('error', statusOf(error)),
        );
    }
    const reply = (outcome: Promise<unknown>, send: sendUnaryData<unknown>): void =>
      void outcome.then(
        (response) => send(null, response),
        (error: MontaguError) => send(statusOf(error)),
      );
    if (method.methodKind === 'client_streaming') {
      return (stream: ServerReadableStream<object, object>, send: sendUnaryData<unknown>) =>
        reply(
          run(stream, (call) => handlers[method.localName](this.checkedStream(method, stream, call), call)),
          send,
        );
    }
    const single = singleOf(method);
    const answer: Step<object> = single
      ? this.batches.handlerOf(method, this.checked(single, handlers))
      : this.checked(method, handlers);
    const { responseSerialize } = definitionOf(method);
    return (unary: ServerUnaryCall<Buffer, object>, send: sendUnaryData<unknown>) =>
      reply(
        run(unary, async (call) =>
          withinLimit(responseSerialize((await answer(decoded(method.input, unary.request), call)) as object)),
        ),
        send,
      );
  }

  private runner(method: DescMethod): (surface: Surface, work: (call: IncomingCall) => unknown) => Promise<unknown> {
    const permission = permissionOf(method);
    const name = `${method.parent.name}/${method.name}`;
    return async (surface, work) => {
      const started = performance.now();
      const call = new IncomingCall(surface, this.admission);
      let code = 'OK';
      try {
        call.grant = this.config.keys.grantOf(call.header('authorization'));
        permission.checkScope(call.grant);
        this.admission.enter();
        try {
          await call.nextTurn();
          return await work(call);
        } finally {
          // An answer holds memory until its caller has read it.
          call.onEnd(() => this.admission.leave());
        }
      } catch (error) {
        const failure = this.failureOf(call.hasEnded ? call.signal.reason : error, call);
        code = failure.code;
        throw failure;
      } finally {
        const ms = performance.now() - started;
        this.metrics.calls.observe({ method: name, code }, ms / 1000);
        if (this.log.isLevelEnabled('debug'))
          this.log.debug({ requestId: call.requestId, method: name, code, ms }, 'call');
      }
    };
  }

  private checked(method: DescMethod, handlers: Handlers): Step<object> {
    const [permission, check] = [permissionOf(method), checkOf(method.input)];
    return (request, call) => {
      permission.checkSubject(call.grant, request);
      check(request);
      return handlers[method.localName](request, call);
    };
  }

  /** The first message names the subject. */
  private async *checkedStream(
    method: DescMethod,
    stream: ServerReadableStream<object, object>,
    call: IncomingCall,
  ): AsyncIterable<object> {
    let first = true;
    for await (const bytes of stream.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      const request: object = decoded(method.input, bytes);
      if (first) permissionOf(method).checkSubject(call.grant, request);
      first = false;
      checkOf(method.input)(request);
      yield request;
    }
  }

  private failureOf(error: unknown, call: Call): MontaguError {
    const known = explained(error);
    if (known) return known;
    this.log.error({ requestId: call.requestId, err: error }, 'a call failed');
    return new MontaguError(
      'INTERNAL',
      `Something went wrong. The log has the details under request ${call.requestId}.`,
    );
  }
}
