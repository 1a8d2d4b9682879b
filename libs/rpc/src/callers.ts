/** A service as an object of functions. It is an entry of its own, for a command that may never load gRPC. */
import type { DescMessage, DescMethod, DescMethodUnary, DescService, MessageShape } from '@bufbuild/protobuf';
import type { Init } from '@montagu/contracts';

/** A server's `Call` and a `JobRun` both fit, so passing one on carries its id and its cancellation. */
export interface Calling {
  requestId?: string;
  signal?: AbortSignal;
  /** Instead of the configured key; empty for none. */
  key?: string;
  /** How long the call may take, with its retries. Without it, a stream or an upload has no deadline. */
  timeoutMs?: number;
}

type Caller<Method> = Method extends {
  methodKind: infer Kind;
  input: infer In extends DescMessage;
  output: infer Out extends DescMessage;
}
  ? Kind extends 'server_streaming'
    ? (request: Init<In>, calling?: Calling) => AsyncIterable<MessageShape<Out>>
    : (
        request: Kind extends 'unary' ? Init<In> : AsyncIterable<Init<In>> | Iterable<Init<In>>,
        calling?: Calling,
      ) => Promise<MessageShape<Out>>
  : never;

export type ClientOf<Service extends DescService> = {
  [Name in keyof Service['method']]: Caller<Service['method'][Name]>;
};

export type AnyCaller = (request: object, calling?: Calling) => Promise<object> | AsyncIterable<object>;

export interface Callers {
  of<Service extends DescService>(service: Service): ClientOf<Service>;
}

export const clientOf = <Service extends DescService>(
  { methods }: Service,
  callerFor: (method: DescMethod) => AnyCaller,
): ClientOf<Service> =>
  Object.fromEntries(methods.map((method) => [method.localName, callerFor(method)])) as ClientOf<Service>;

/** For a method that is known only by its descriptor. */
export function callerOf<In extends DescMessage, Out extends DescMessage>(
  callers: Callers,
  method: DescMethodUnary<In, Out>,
): (request: Init<In>, calling?: Calling) => Promise<MessageShape<Out>>;
export function callerOf(callers: Callers, method: DescMethod): AnyCaller;
export function callerOf(callers: Callers, { parent, localName }: DescMethod): unknown {
  return callers.of(parent)[localName];
}
