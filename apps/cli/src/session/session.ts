import {
  create,
  toJson,
  type DescMessage,
  type DescMethodUnary,
  type DescService,
  type JsonObject,
  type Message,
  type MessageShape,
} from '@bufbuild/protobuf';
import type { Failure, Init, Job, ModelStamp } from '@montagu/contracts';
import { invalid } from '@montagu/core';
import { callerOf, type Callers, type ClientOf } from '@montagu/rpc/callers';
import { jsonLine, printable, warn, write } from '../terminal/output.js';
import { answerLines, type BatchOptions } from './batch.js';
import type { Connection } from './connection.js';
import { followed } from './following.js';

export interface SessionOptions {
  server?: string;
  json?: boolean;
  batch?: boolean;
  collection?: string;
}

/** Turns an answer, whose text is already safe for a terminal, into what a person reads. */
type Describe<T> = (answer: T) => string;

/** What a command works with: the services, and the user's choice of output. */
export class Session {
  private warnedOfStale = false;
  private readonly noted = new Set<string>();

  constructor(
    private readonly connection: Connection,
    readonly options: SessionOptions,
  ) {}

  get clients(): Callers {
    return this.connection.clients;
  }

  of<Service extends DescService>(service: Service): ClientOf<Service> {
    return this.clients.of(service);
  }

  /** Prints one message, as a line of JSON or for people. */
  async show<Schema extends DescMessage>(
    schema: Schema,
    answer: MessageShape<Schema>,
    describe: Describe<MessageShape<Schema>>,
  ): Promise<void> {
    const text = this.options.json ? jsonLine(toJson(schema, answer)) : `${describe(printable(answer))}\n`;
    if (text.trim()) await write(text);
  }

  /** Calls a method and prints its answer. With `--batch` it answers standard input, and `request` gives the defaults. */
  async ask<In extends DescMessage, Out extends DescMessage>(
    method: DescMethodUnary<In, Out>,
    request: Init<In>,
    describe: Describe<MessageShape<Out>>,
  ): Promise<void> {
    if (!this.options.batch) return this.show(method.output, await this.call(method, request), describe);
    const defaults = toJson(method.input, create(method.input, request)) as JsonObject;
    await this.answerLines(method, { read: (line) => (line.trim() ? { ...defaults, ...requestIn(line) } : undefined) });
  }

  answerLines(method: DescMethodUnary, options: Omit<BatchOptions, 'onAnswer'>): Promise<void> {
    return answerLines(this.clients, method, { ...options, onAnswer: (answer) => this.notice(answer) });
  }

  /** Pages through a list, up to `limit` items. They are its answers' first field. With `--json`, one goes on each line. */
  async list<In extends DescMessage, Out extends DescMessage>(
    method: DescMethodUnary<In, Out>,
    request: Init<In>,
    limit: number,
    describe: Describe<MessageShape<Out>>,
  ): Promise<void> {
    const [{ localName, message }] = method.output.fields;
    const items: Message[] = [];
    let page: Record<string, unknown> | undefined;
    do {
      const paging = { pageSize: Math.min(limit - items.length, 100), pageToken: page?.nextPageToken };
      page = await this.call(method, { ...request, ...paging });
      items.push(...(page[localName] as Message[]));
    } while (page.nextPageToken && items.length < limit);
    if (this.options.json) await write(items.map((item) => jsonLine(toJson(message!, item))).join(''));
    else await this.show(method.output, { ...page, [localName]: items } as MessageShape<Out>, describe);
    if (page.nextPageToken) warn(`These are the first ${items.length}. Raise --limit for more.`);
  }

  /** Shows a job's progress until it ends, however it ends. Rejected rows, or a model held back, set the exit status. */
  async watch(job: Job, onCancel?: () => void): Promise<Job> {
    const ended = await followed(this.connection, job, onCancel);
    if (ended.summary?.rejected || ended.training?.activated === false) process.exitCode = 1;
    return ended;
  }

  async call<In extends DescMessage, Out extends DescMessage>(
    method: DescMethodUnary<In, Out>,
    request: Init<In>,
  ): Promise<MessageShape<Out>> {
    const answer = await callerOf(this.clients, method)(request);
    this.notice(answer);
    return answer;
  }

  private notice({ error, model, notes }: Message & { error?: Failure; model?: ModelStamp; notes?: string[] }): void {
    if (error) process.exitCode = 1;
    // A batch's answers carry their own notes, and each page of a list repeats the first one's.
    for (const note of this.options.batch ? [] : (notes ?? [])) {
      if (!this.noted.has(note)) warn(note);
      this.noted.add(note);
    }
    if (!model?.stale || this.warnedOfStale) return;
    this.warnedOfStale = true;
    warn(
      `"${model.collection}" has changed since its model was trained. To catch up: montagu train -c ${model.collection}`,
    );
  }
}

function requestIn(line: string): JsonObject {
  const request: unknown = JSON.parse(line);
  if (typeof request !== 'object' || request === null || Array.isArray(request))
    throw invalid('A request is a JSON object.');
  return Object.fromEntries(Object.entries(request).filter(([, value]) => value !== null));
}
