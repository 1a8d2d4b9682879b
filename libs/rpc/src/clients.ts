import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DescMethod, DescService } from '@bufbuild/protobuf';
import { MethodOptions_IdempotencyLevel } from '@bufbuild/protobuf/wkt';
import { Metadata, type ClientUnaryCall, type ServiceError } from '@grpc/grpc-js';
import {
  Health,
  HealthCheckResponse_ServingStatus,
  type HealthCheckResponse,
  hostOf,
  type Host,
} from '@montagu/contracts';
import { remembered } from '@montagu/core';
import { clientOf, type AnyCaller, type Callers, type Calling, type ClientOf } from './callers.js';
import type { ClientSettings } from './client-settings.js';
import { ReplicaPool, type CallAttempt } from './replica-pool.js';
import { CallError, definitionOf, errorOf, REQUEST_ID_HEADER, wasCutOff, wasNotBegun } from './wire.js';

const UNARY_DEADLINE_MS = 120_000;
const HEALTH_DEADLINE_MS = 2000;

const within = (timeoutMs = Infinity): { deadline: number } => ({ deadline: Date.now() + timeoutMs });

/** Before each further try. */
const BACKOFF_MS = [50, 150, 450];

/** A method as grpc-js carries it. */
type Method = ReturnType<typeof definitionOf> & { isRepeatable: boolean };

const methodOf = (method: DescMethod): Method => ({
  ...definitionOf(method),
  isRepeatable: method.idempotency === MethodOptions_IdempotencyLevel.NO_SIDE_EFFECTS,
});

function throwIfStopped({ signal }: Calling, { isClosed }: ReplicaPool): void {
  if (isClosed) throw new CallError('CANCELLED', 'The client has been closed.');
  if (signal?.aborted) throw new CallError('CANCELLED', 'The call was cancelled.');
}

function follow(call: ClientUnaryCall, replicas: ReplicaPool, attempt: CallAttempt, { signal }: Calling): void {
  replicas.watch(call, attempt);
  if (!signal) return;
  const cancel = (): void => call.cancel();
  signal.addEventListener('abort', cancel);
  call.on('status', () => signal.removeEventListener('abort', cancel));
}

const failureOf = (error: ServiceError, { address }: ReplicaPool, { isAbandoned }: CallAttempt): CallError =>
  isAbandoned
    ? new CallError('UNAVAILABLE', `Can't reach Montagu at ${address}: it has stopped answering.`)
    : errorOf(error, address);

/** Waits before the next try, or throws if there is to be none. Losing a replica fails no call that may be repeated. */
async function backOff(error: ServiceError, replicas: ReplicaPool, attempt: CallAttempt, tries: number): Promise<void> {
  const failure = failureOf(error, replicas, attempt);
  const mayRepeat = wasNotBegun(error) || (attempt.isRepeatable && failure.code === 'UNAVAILABLE');
  if (!mayRepeat || tries >= BACKOFF_MS.length) throw failure;
  await sleep(BACKOFF_MS[tries] * (0.8 + 0.4 * Math.random()));
}

/** Typed clients for every service, over one channel for each address. Failures arrive as `MontaguError`. */
export class Clients implements Callers {
  private readonly pools = new Map<string, ReplicaPool>();
  private readonly clients = new Map<DescService, unknown>();

  constructor(private readonly settings: ClientSettings) {}

  of<Service extends DescService>(service: Service): ClientOf<Service> {
    return remembered(this.clients, service, () =>
      clientOf(service, (method) => this.caller(method)),
    ) as ClientOf<Service>;
  }

  /** Whether a service can be reached, and says that it can answer. */
  isServing(host: Host): Promise<boolean> {
    const calling = { signal: AbortSignal.timeout(HEALTH_DEADLINE_MS), key: '' };
    return this.ask(this.replicasOf(host), { ...methodOf(Health.method.check), isRepeatable: false }, {}, calling).then(
      (answer) => (answer as HealthCheckResponse).status === HealthCheckResponse_ServingStatus.SERVING,
      () => false,
    );
  }

  /** A unary call's answer as it came, for a caller that will read a large one in parts. */
  bytesOf(method: DescMethod, request: object, calling: Calling = {}): Promise<Buffer> {
    const unread = { ...methodOf(method), responseDeserialize: (bytes: Buffer): Buffer => bytes };
    return this.ask(this.replicasOf(hostOf(method.parent)), unread, request, calling) as Promise<Buffer>;
  }

  close(): void {
    for (const replicas of this.pools.values()) replicas.close();
  }

  private caller(described: DescMethod): AnyCaller {
    const [method, host] = [methodOf(described), hostOf(described.parent)];
    return (request, calling = {}) => {
      const replicas = this.replicasOf(host);
      if (method.requestStream) return this.upload(replicas, method, request as AsyncIterable<object>, calling);
      return method.responseStream
        ? this.receive(replicas, method, request, calling)
        : this.ask(replicas, method, request, calling);
    };
  }

  private async ask(replicas: ReplicaPool, method: Method, request: object, calling: Calling): Promise<object> {
    const { path, requestSerialize: write, responseDeserialize: read, isRepeatable } = method;
    const options = within(calling.timeoutMs ?? this.settings.timeoutMs ?? UNARY_DEADLINE_MS);
    for (let tries = 0; ; tries++) {
      throwIfStopped(calling, replicas);
      const attempt: CallAttempt = { isRepeatable };
      const { error, answer } = await new Promise<{ error: ServiceError | null; answer?: object }>((resolve) => {
        const settle = (error: ServiceError | null, answer?: object): void => resolve({ error, answer });
        const metadata = this.metadata(calling);
        const call = replicas.channel.makeUnaryRequest(path, write, read, request, metadata, options, settle);
        follow(call, replicas, attempt, calling);
      });
      if (!error) return answer!;
      if (!isRepeatable && !wasNotBegun(error) && (attempt.isAbandoned || wasCutOff(error))) {
        const { message } = failureOf(error, replicas, attempt);
        throw new CallError('UNAVAILABLE', `${message} What was asked may or may not have been done.`);
      }
      await backOff(error, replicas, attempt, tries);
    }
  }

  private async *receive(
    replicas: ReplicaPool,
    method: Method,
    request: object,
    calling: Calling,
  ): AsyncIterable<object> {
    const { path, requestSerialize: write, responseDeserialize: read, isRepeatable } = method;
    const options = within(calling.timeoutMs);
    for (let tries = 0; ; tries++) {
      throwIfStopped(calling, replicas);
      const attempt = { isRepeatable };
      const call = replicas.channel.makeServerStreamRequest(
        path,
        write,
        read,
        request,
        this.metadata(calling),
        options,
      );
      // Cancelling emits an error after the loop has stopped listening.
      call.on('error', () => undefined);
      follow(call, replicas, attempt, calling);
      try {
        for await (const message of call as AsyncIterable<object>) {
          attempt.isRepeatable = false;
          yield message;
        }
        return;
      } catch (error) {
        await backOff(error as ServiceError, replicas, attempt, tries);
      } finally {
        call.cancel();
      }
    }
  }

  /** It can't be sent twice, so it gets a new connection, which is neither to a frozen replica nor about to be retired. */
  private async upload(
    replicas: ReplicaPool,
    { path, requestSerialize: write, responseDeserialize: read }: Method,
    messages: AsyncIterable<object>,
    calling: Calling,
  ): Promise<object> {
    throwIfStopped(calling, replicas);
    const options = within(calling.timeoutMs);
    const [channel, attempt] = [replicas.newChannel(), { isRepeatable: false }];
    return new Promise<object>((resolve, reject) => {
      const call = channel.makeClientStreamRequest(
        path,
        write,
        read,
        this.metadata(calling),
        options,
        (error, answer) => (error ? reject(failureOf(error, replicas, attempt)) : resolve(answer!)),
      );
      follow(call, replicas, attempt, calling);
      pipeline(Readable.from(messages), call as unknown as Writable).catch((error: Error) => {
        reject(error);
        call.cancel();
      });
    }).finally(() => channel.close());
  }

  private metadata({ requestId, key = this.settings.key }: Calling): Metadata {
    const metadata = new Metadata();
    if (key) metadata.set('authorization', `Bearer ${key}`);
    if (requestId) metadata.set(REQUEST_ID_HEADER, requestId);
    return metadata;
  }

  /** The address is read at each call: a server on a free port learns its own only once it listens. */
  private replicasOf(host: Host): ReplicaPool {
    const address = this.settings.addresses[host];
    let replicas = this.pools.get(address);
    if (!replicas) this.pools.set(address, (replicas = new ReplicaPool(address, this.settings)));
    return replicas;
  }
}
