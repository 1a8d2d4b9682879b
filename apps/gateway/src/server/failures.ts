import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalid, messageOf, MontaguError, notFound, type Cause, type ErrorCode } from '@montagu/core';
import type { Log } from '@montagu/platform';
import { MAX_JSON_BYTES } from '../calls/routes.js';

/** As google.rpc.Code maps them. */
const HTTP_STATUS: Record<ErrorCode, number> = {
  INVALID_ARGUMENT: 400,
  FAILED_PRECONDITION: 400,
  UNAUTHENTICATED: 401,
  PERMISSION_DENIED: 403,
  NOT_FOUND: 404,
  ALREADY_EXISTS: 409,
  ABORTED: 409,
  RESOURCE_EXHAUSTED: 429,
  CANCELLED: 499,
  INTERNAL: 500,
  DATA_LOSS: 500,
  UNIMPLEMENTED: 501,
  UNAVAILABLE: 503,
  DEADLINE_EXCEEDED: 504,
};

/** What Fastify or Nest refused before any of our code ran. */
function refusalIn(error: unknown): MontaguError | undefined {
  const status = error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number }).statusCode;
  if (status === 404) return notFound('There is nothing here. Calls are POST /v1/SERVICE/METHOD: see /openapi.json.');
  if (status === 413)
    return new MontaguError('RESOURCE_EXHAUSTED', `A request holds at most ${MAX_JSON_BYTES / 2 ** 20} MiB of JSON.`);
  if (status === 415) return invalid('Send content-type: application/json, or multipart/form-data for an upload.');
  return status && status < 500 ? invalid(messageOf(error)) : undefined;
}

/** Gives every failure one shape. */
@Catch()
export class Failures implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.send(error, host.switchToHttp().getResponse());
  }

  send(error: unknown, reply: FastifyReply): void {
    const body = this.bodyOf(error, reply.request);
    if (body.error.code === 'UNAUTHENTICATED') void reply.header('www-authenticate', 'Bearer');
    void reply.status(HTTP_STATUS[body.error.code]).type('application/json').send(body);
  }

  bodyOf(error: unknown, { id }: FastifyRequest): { error: { code: ErrorCode; message: string; cause?: Cause } } {
    const known = error instanceof MontaguError ? error : refusalIn(error);
    if (known) return { error: { code: known.code, message: known.message, cause: known.cause } };
    this.log.error({ requestId: id, err: error }, 'a request failed');
    return {
      error: { code: 'INTERNAL', message: `Something went wrong. The log has the details under request ${id}.` },
    };
  }
}
