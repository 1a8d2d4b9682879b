/**
 * Checks an app's calls before they are sent. Encoding alone would drop a misspelled `avoidAllergens`, and turn
 * `without: 'nuts'` into four letters. The compiler sees neither in JavaScript, or in a request that came as JSON.
 */
import { ScalarType, type DescField, type DescMessage, type DescMethod } from '@bufbuild/protobuf';
import { invalid } from '@montagu/core';
import type { AnyCaller, Calling } from './callers.js';
import { REQUEST_ID } from './wire.js';

type Messages = AsyncIterable<object> | Iterable<object>;

/** Well under gRPC's limit on a message. */
const PART_BYTES = 2 ** 19;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !(Symbol.iterator in value) && !(value instanceof Date);

const isNumber = (value: unknown): boolean => typeof value === 'number';

const KINDS: Partial<Record<ScalarType, [name: string, fits: (value: unknown) => boolean]>> = {
  [ScalarType.STRING]: ['text', (value) => typeof value === 'string'],
  [ScalarType.BOOL]: ['true or false', (value) => typeof value === 'boolean'],
  [ScalarType.BYTES]: ['a Uint8Array', (value) => value instanceof Uint8Array],
  [ScalarType.DOUBLE]: ['a number', isNumber],
  [ScalarType.FLOAT]: ['a number', isNumber],
  [ScalarType.UINT32]: [
    'a whole number from 0 to 4294967295',
    (value) => isNumber(value) && (value as number) >>> 0 === value,
  ],
};

function checkValue({ message, scalar }: DescField, value: unknown, path: string): void {
  if (message) return checkMessage(message, value, path);
  const kind = KINDS[scalar!];
  if (kind && !kind[1](value)) throw invalid(`${path} must be ${kind[0]}.`);
}

function checkMessage(schema: DescMessage, message: unknown, path: string): void {
  if (!isRecord(message)) throw invalid(`${path} must be an object with the fields of ${schema.name}.`);
  for (const [name, value] of Object.entries(message)) {
    if (value === undefined || value === null || name === '$typeName' || name === '$unknown') continue;
    if (!Object.hasOwn(schema.field, name))
      throw invalid(`${path} has no field "${name}". Choose from: ${Object.keys(schema.field).join(', ')}.`);
    const [field, at] = [schema.field[name], `${path}.${name}`];
    if (field.fieldKind === 'list' && !Array.isArray(value)) throw invalid(`${at} must be a list.`);
    if (field.fieldKind === 'map' && !isRecord(value)) throw invalid(`${at} must be a plain object.`);
    if (field.fieldKind !== 'list' && field.fieldKind !== 'map') checkValue(field, value, at);
    else for (const [key, item] of Object.entries(value)) checkValue(field, item, `${at}[${key}]`);
  }
}

/** A misspelled `key` would otherwise give way to the environment's, and a misspelled deadline to none. */
export function checkOptions(options: unknown, names: readonly string[], path: string): void {
  if (!isRecord(options)) throw invalid(`${path} must be an object with any of: ${names.join(', ')}.`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) throw invalid(`There is no "${unknown}" in ${path}. Choose from: ${names.join(', ')}.`);
}

export function checkCalling(calling: Calling = {}): void {
  checkOptions(calling, ['requestId', 'signal', 'key', 'timeoutMs'] satisfies (keyof Calling)[], "a call's options");
  const { key, requestId, timeoutMs } = calling;
  // grpc-js would refuse it too, and quote it.
  if (/[^ -~]/.test(key ?? '')) throw invalid('The key holds a line break or another character that no key has.');
  if (requestId && !REQUEST_ID.test(requestId))
    throw invalid('A requestId is up to 64 letters, digits, dots, hyphens and underscores.');
  if (timeoutMs !== undefined && !(timeoutMs > 0)) throw invalid(`timeoutMs must be above 0, not ${timeoutMs}.`);
}

/** A file of any size may be given as one message's `data`. */
async function* inParts(schema: DescMessage, messages: Messages): AsyncIterable<object> {
  for await (const message of messages) {
    checkMessage(schema, message, 'request');
    const { data, done, ...rest } = message as { data?: Uint8Array; done?: boolean };
    if (!data || data.length <= PART_BYTES) yield message;
    else
      for (let start = 0; start < data.length; start += PART_BYTES) {
        const end = start + PART_BYTES;
        yield { ...(start === 0 && rest), data: data.subarray(start, end), done: done && end >= data.length };
      }
  }
}

export function checkedCaller({ methodKind, input }: DescMethod, call: AnyCaller): AnyCaller {
  const send: AnyCaller = (request = {}, calling) => {
    checkCalling(calling);
    if (methodKind === 'client_streaming') return call(inParts(input, request as Messages), calling);
    checkMessage(input, request, 'request');
    return call(request, calling);
  };
  // A refusal arrives where any other failure would.
  if (methodKind !== 'server_streaming') return async (request, calling) => send(request, calling);
  return async function* (request, calling) {
    yield* send(request, calling) as AsyncIterable<object>;
  };
}
