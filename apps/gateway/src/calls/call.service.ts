import { Readable } from 'node:stream';
import { toJsonString, type DescMethod, type Message } from '@bufbuild/protobuf';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalid, MontaguError } from '@montagu/core';
import { callerOf, Clients, singleOf, type Calling } from '@montagu/rpc';
import { Failures } from '../server/failures.js';
import { BatchAnswers } from './batch-answers.js';
import { requestIn } from './json.js';
import { ROUTES } from './routes.js';
import { discardRest, uploadIn } from './upload.js';

const JSON_TYPE = 'application/json; charset=utf-8';

/** The key is the caller's, and empty when there is none: left undefined, it would be the gateway's own. */
function callingOf({ id, headers }: FastifyRequest, { raw }: FastifyReply): Calling {
  const cancellation = new AbortController();
  raw.once('close', () => raw.writableFinished || cancellation.abort());
  const key = /^Bearer ([\x21-\x7e]+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  return { key, requestId: id, signal: cancellation.signal };
}

/** Forwards a request to the service that answers it, which also checks its key and its limits. */
@Injectable()
export class Calls {
  private readonly batches = new BatchAnswers();

  constructor(
    @Inject(Clients) private readonly clients: Clients,
    @Inject(Failures) private readonly failures: Failures,
  ) {}

  async forward(path: string, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const method = ROUTES.get(path);
    if (!method) throw new MontaguError('UNIMPLEMENTED', `There is no ${path}. /openapi.json lists what there is.`);
    const call = callerOf(this.clients, method);
    const calling = callingOf(request, reply);
    let answer: unknown;
    if (method.methodKind === 'client_streaming') {
      if (!request.isMultipart()) throw invalid(`${method.name} takes content-type: multipart/form-data.`);
      try {
        answer = await call(uploadIn(request, method.input), calling);
      } catch (error) {
        discardRest(request);
        throw error;
      }
    } else {
      if (typeof request.body !== 'string') throw invalid(`${method.name} takes content-type: application/json.`);
      const asked = requestIn(method.input, request.body);
      if (singleOf(method)) {
        this.batches.checkRoom();
        const bytes = await this.clients.bytesOf(method, asked, calling);
        return void reply.type(JSON_TYPE).send(this.batches.bodyOf(method.output, bytes, reply));
      }
      answer = await call(asked, calling);
    }
    if (method.methodKind === 'server_streaming') {
      const lines = await this.linesOf(method, answer as AsyncIterable<Message>, request);
      // The second header asks a proxy to pass on each line as it comes.
      void reply.type('application/jsonl; charset=utf-8').header('x-accel-buffering', 'no').send(lines);
    } else void reply.type(JSON_TYPE).send(toJsonString(method.output, answer as Message));
  }

  /** Waits for the first message, so that a call that is refused outright still gets its HTTP status. */
  private async linesOf(
    method: DescMethod,
    stream: AsyncIterable<Message>,
    request: FastifyRequest,
  ): Promise<Readable> {
    const { failures } = this;
    const messages = stream[Symbol.asyncIterator]();
    let next = await messages.next();
    async function* lines(): AsyncIterable<string> {
      try {
        for (; !next.done; next = await messages.next()) yield `${toJsonString(method.output, next.value)}\n`;
      } catch (error) {
        yield `${JSON.stringify(failures.bodyOf(error, request))}\n`;
      }
    }
    return Readable.from(lines(), { objectMode: false });
  }
}
