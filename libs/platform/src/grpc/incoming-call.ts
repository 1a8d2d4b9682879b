import { randomUUID } from 'node:crypto';
import type { ServerUnaryCall } from '@grpc/grpc-js';
import { MontaguError } from '@montagu/core';
import { REQUEST_ID, REQUEST_ID_HEADER } from '@montagu/rpc';
import type { Grant } from '../config/keys.js';
import type { Call } from './controller.js';

export type Surface = Pick<ServerUnaryCall<object, object>, 'cancelled' | 'metadata' | 'getDeadline'> & {
  once(event: 'cancelled', listener: () => void): unknown;
};

/** The id and the signal are made on first use, since most calls need neither. */
export class IncomingCall implements Call {
  grant: Grant = { scopes: [] };
  private id?: string;
  private controller?: AbortController;

  constructor(private readonly surface: Surface) {}

  get requestId(): string {
    const given = this.header(REQUEST_ID_HEADER) ?? '';
    return (this.id ??= REQUEST_ID.test(given) ? given : randomUUID());
  }

  get signal(): AbortSignal {
    if (!this.controller) {
      const controller = (this.controller = new AbortController());
      if (this.surface.cancelled) controller.abort(this.whyEnded());
      else this.surface.once('cancelled', () => controller.abort(this.whyEnded()));
    }
    return this.controller.signal;
  }

  header(name: string): string | undefined {
    return this.surface.metadata.get(name)[0]?.toString();
  }

  throwIfEnded(): void {
    if (this.surface.cancelled) throw this.whyEnded();
  }

  private whyEnded(): MontaguError {
    return Number(this.surface.getDeadline()) <= Date.now()
      ? new MontaguError('DEADLINE_EXCEEDED', 'The deadline has passed.')
      : new MontaguError('CANCELLED', 'The caller has gone.');
  }
}
