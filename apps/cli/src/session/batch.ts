import { fromJson, toJson, type DescMethodUnary, type JsonObject, type Message } from '@bufbuild/protobuf';
import type { Failure } from '@montagu/contracts';
import { messageOf, MontaguError } from '@montagu/core';
import { batchOf } from '@montagu/rpc/batch-methods';
import { callerOf, type Callers } from '@montagu/rpc/callers';
import { jsonLine, write } from '../terminal/output.js';

const GROUP_LINES = 250;
const GROUP_CHARACTERS = 500_000;

/** The lines of standard input, in groups as they arrive: a file goes in large calls, and a person is answered at once. */
async function* lineGroups(): AsyncIterable<string[]> {
  let rest = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    // An overlong line goes by itself, so that its refusal spares the others.
    if (lines[0]?.length > GROUP_CHARACTERS) yield lines.splice(0, 1);
    while (lines.length > 0) yield lines.splice(0, GROUP_LINES);
  }
  if (rest) yield [rest];
}

export interface BatchOptions {
  /** A line's request, as JSON; undefined for a line that holds none. */
  read(line: string): JsonObject | undefined;
  /** How to print an answer, when not as JSON. */
  describe?(answer: Message, line: string): string;
  onAnswer(answer: Message): void;
}

const failure = (error: unknown): JsonObject => ({
  error: { code: error instanceof MontaguError ? error.code : 'INVALID_ARGUMENT', message: messageOf(error) },
});

/** Answers each line of standard input, in order, through the method's `Batch` twin. */
export async function answerLines(clients: Callers, method: DescMethodUnary, options: BatchOptions): Promise<void> {
  const call = callerOf(clients, batchOf(method)!);
  const failed = (error: unknown): Message => fromJson(method.output, failure(error));

  /** In as many calls as the server's limits on one batch make it take. */
  async function answersTo(requests: Message[]): Promise<Message[]> {
    try {
      const { responses } = (await call({ requests })) as { responses: (Message & { error?: Failure })[] };
      const done = responses.findIndex(({ error }) => error?.cause?.reason === 'batch-full');
      return done > 0 ? [...responses.slice(0, done), ...(await answersTo(requests.slice(done)))] : responses;
    } catch (error) {
      const half = requests.length >> 1;
      if (half === 0 || !(error instanceof MontaguError && error.cause?.reason === 'too-large'))
        return requests.map(() => failed(error));
      return [...(await answersTo(requests.slice(0, half))), ...(await answersTo(requests.slice(half)))];
    }
  }

  async function answer(lines: string[]): Promise<string> {
    const items = lines.flatMap((raw): { line: string; request?: Message; answer?: Message }[] => {
      const line = raw.replace(/^\ufeff|\r$/g, '');
      try {
        const json = options.read(line);
        return json ? [{ line, request: fromJson(method.input, json) }] : [];
      } catch (error) {
        return [{ line, answer: failed(error) }];
      }
    });
    const asked = items.filter(({ request }) => request);
    const responses = await answersTo(asked.map(({ request }) => request!));
    asked.forEach((item, index) => (item.answer = responses[index]));
    return items
      .map(({ line, answer }) => {
        options.onAnswer(answer!);
        return options.describe ? `${options.describe(answer!, line)}\n` : jsonLine(toJson(method.output, answer!));
      })
      .join('');
  }

  // Two calls are under way at once, so the server works on one while this process prints the other.
  let printed = Promise.resolve();
  for await (const lines of lineGroups()) {
    const [earlier, text] = [printed, answer(lines)];
    printed = earlier.then(async () => write(await text));
    await earlier;
  }
  await printed;
}
