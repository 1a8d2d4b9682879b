import {
  create,
  fromJsonString,
  toJsonString,
  type DescMessage,
  type DescMethod,
  type MessageShape,
} from '@bufbuild/protobuf';
import { RecipeService, type Cause, type Failure, type ImportResponse, type Init } from '@montagu/contracts';
import { currentKey } from './key.js';

/** An RPC, such as `GenerationService.method.generate`. */
export type RpcMethod<I extends DescMessage, O extends DescMessage> = Pick<DescMethod, 'name' | 'parent'> & {
  input: I;
  output: O;
};

/** What the page words its remedy from. */
export type ShownCause = Pick<Cause, 'reason' | 'problem' | 'misspelling'>;

/** Why a call failed. `code` is a canonical gRPC status name. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    override readonly cause?: ShownCause,
  ) {
    super(message);
  }
}

export const codeOf = (error: unknown): string | undefined => (error instanceof Refusal ? error.code : undefined);

export const reasonOf = (error: unknown): string | undefined =>
  error instanceof Refusal ? error.cause?.reason : undefined;

const PASSING = ['UNAVAILABLE', 'DEADLINE_EXCEEDED', 'RESOURCE_EXHAUSTED', 'INTERNAL'];

/** Whether the same call may work if it is tried again. */
export const isPassing = (error: unknown): boolean => PASSING.includes(codeOf(error) ?? 'INTERNAL');

const unreachable = (): Refusal => new Refusal('UNAVAILABLE', 'Montagu is not answering. Check that it is running.');

export const pathOf = (method: RpcMethod<DescMessage, DescMessage>): string =>
  `/v1/${method.parent.name}/${method.name}`;

export const jsonOf = <I extends DescMessage>(schema: I, request: Init<I>): string =>
  toJsonString(schema, create(schema, request));

const read = <O extends DescMessage>(schema: O, json: string): MessageShape<O> =>
  fromJsonString(schema, json, { ignoreUnknownFields: true });

function refusalIn(json: string): Refusal {
  try {
    const { code, message, cause } = (JSON.parse(json) as { error: Failure }).error;
    return new Refusal(code, message, cause);
  } catch {
    // A proxy in front of the gateway answered.
    return unreachable();
  }
}

async function post(path: string, body: string | FormData, signal?: AbortSignal): Promise<Response> {
  const headers = new Headers(typeof body === 'string' ? { 'content-type': 'application/json' } : {});
  if (currentKey()) headers.set('authorization', `Bearer ${currentKey()}`);
  const response = await fetch(path, { method: 'POST', headers, body, signal }).catch((error: unknown) => {
    throw signal?.aborted ? error : unreachable();
  });
  if (!response.ok) throw refusalIn(await response.text());
  return response;
}

export async function call<I extends DescMessage, O extends DescMessage>(
  method: RpcMethod<I, O>,
  request: Init<I>,
  signal?: AbortSignal,
): Promise<MessageShape<O>> {
  const response = await post(pathOf(method), jsonOf(method.input, request), signal);
  return read(method.output, await response.text());
}

/** The messages of a server stream, which arrive as JSON Lines. */
export async function* stream<I extends DescMessage, O extends DescMessage>(
  method: RpcMethod<I, O>,
  request: Init<I>,
  signal?: AbortSignal,
): AsyncGenerator<MessageShape<O>> {
  const response = await post(pathOf(method), jsonOf(method.input, request), signal);
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (unfinished + part.value).split('\n');
    unfinished = lines.pop()!;
    for (const line of lines) {
      if (line.startsWith('{"error":')) throw refusalIn(line);
      yield read(method.output, line);
    }
  }
}

const IMPORT = RecipeService.method.import;

export async function upload(settings: Init<typeof IMPORT.input>, files: readonly File[]): Promise<ImportResponse> {
  const form = new FormData();
  form.append('request', jsonOf(IMPORT.input, settings));
  for (const file of files) form.append('files', file);
  return read(IMPORT.output, await (await post(pathOf(IMPORT), form)).text());
}
