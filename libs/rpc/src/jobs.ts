import { setTimeout as sleep } from 'node:timers/promises';
import { JobService, type Job } from '@montagu/contracts';
import { MontaguError, type ErrorCode } from '@montagu/core';
import type { Callers } from './callers.js';
import type { CallError } from './wire.js';

/** Whether a failed call may work later. It avoids `instanceof`, since importing the class would load gRPC. */
export const isPassing = (error: unknown): error is CallError => Boolean((error as Partial<CallError>).isPassing);

export interface Watching {
  /** How long to wait for a service that has gone away. */
  patienceSeconds?: number;
  onChange?: (job: Job) => void;
  /** Told once for each time that it goes away. */
  onLoss?: (error: CallError) => void;
}

/** Watches a job to its end. A job outlives a restart of the service that reports on it, and so does this. */
export async function watched(
  clients: Callers,
  job: Job,
  { patienceSeconds = 30, onChange, onLoss }: Watching = {},
): Promise<Job> {
  let lostAt: number | undefined;
  while (!job.finishTime) {
    try {
      for await (const answer of clients.of(JobService).watchJob({ id: job.id, collection: job.collection })) {
        [job, lostAt] = [answer.job!, undefined];
        onChange?.(job);
      }
    } catch (error) {
      if (!isPassing(error)) throw error;
      if (lostAt === undefined) onLoss?.(error);
      else if (Date.now() - lostAt > patienceSeconds * 1000) throw error;
      lostAt ??= Date.now();
      await sleep(500);
    }
  }
  return job;
}

export function succeeded(job: Job): Job {
  if (job.state === 'succeeded') return job;
  throw new MontaguError(
    (job.error?.code ?? 'CANCELLED') as ErrorCode,
    job.error?.message ?? 'The job was cancelled.',
    job.error?.cause,
  );
}

export const finished = async (clients: Callers, job: Job): Promise<Job> => succeeded(await watched(clients, job));
