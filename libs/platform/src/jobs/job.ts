import { timestampFromDate } from '@bufbuild/protobuf/wkt';
import { DiscoveryService } from '@nestjs/core';
import type { Generated, Kysely, Selectable } from 'kysely';
import type { Init, JobSchema } from '@montagu/contracts';
import type { CollectionKey } from '../database/directory.js';

/** A kind of job. A collection's jobs in one queue run one at a time, in order. */
export interface JobType<Payload> {
  kind: string;
  queue: 'import' | 'training' | 'reports';
  /** Where it is delivered, if not to its queue's own workers. `route` in leases.ts tells which jobs those are. */
  route?: 'ratings';
  /** Never set: it ties the payload's type to the kind. */
  payload?: Payload;
}

/** The fields of the `Job` message that a finished job fills in. */
export type JobResult = Pick<Init<typeof JobSchema>, 'summary' | 'training' | 'evaluation'>;

/** One attempt at a job. It may be cut short at any point, and another attempt then follows. */
export interface JobRun<Payload, Checkpoint = never> {
  readonly id: string;
  readonly requestId: string;
  readonly collection: { id: number; name: string };
  readonly payload: Payload;
  /** What the last `commit` of any attempt returned. */
  readonly checkpoint?: Checkpoint;
  /** Aborts when the job is cancelled or taken over, or the service stops. */
  readonly signal: AbortSignal;
  /** `progress` is of the whole job, from 0 to 1. */
  report(stage: string, progress: number): void;
  /** Writes and saves a checkpoint in one transaction, but only while this attempt still owns the job. */
  commit<Tables>(write: (transaction: Kysely<Tables>) => Promise<Checkpoint>): Promise<Checkpoint>;
}

export interface Processor<Payload, Checkpoint = never> {
  process(run: JobRun<Payload, Checkpoint>): Promise<JobResult>;
}

/** Marks the provider that does one kind of job. */
export const Processes = DiscoveryService.createDecorator<JobType<unknown>>();

export interface JobTable {
  id: Generated<string>;
  position: Generated<number>;
  collectionId: number;
  kind: string;
  queue: string;
  payload: unknown;
  state: Generated<'queued' | 'running' | 'succeeded' | 'failed' | 'cancelled'>;
  stage: Generated<string>;
  progress: Generated<number>;
  checkpoint: unknown;
  result: JobResult | null;
  error: { code: string; message: string } | null;
  /** Also the fence: only the latest attempt may write. */
  attempts: Generated<number>;
  /** Attempts that ended with their worker's death. */
  crashes: Generated<number>;
  /** The end of a running job's lease, or of a queued job's wait before it is tried again. */
  heldUntil: Generated<Date>;
  requestId: string;
  createdAt: Generated<Date>;
  finishedAt: Date | null;
}

export interface JobTables {
  jobs: JobTable;
  collections: CollectionKey;
}

export type JobRow = Selectable<JobTable> & { collection: string };

/** What a job that stopped short had committed, where its checkpoint keeps a summary. */
const keptBy = ({ state, checkpoint }: Pick<JobRow, 'state' | 'checkpoint'>): JobResult =>
  state === 'failed' || state === 'cancelled' ? { summary: (checkpoint as JobResult | null)?.summary } : {};

export const jobMessageOf = ({ result, error, createdAt, finishedAt, ...job }: JobRow): Init<typeof JobSchema> => ({
  ...job,
  ...keptBy(job),
  ...result,
  error: error ?? undefined,
  createTime: timestampFromDate(createdAt),
  finishTime: finishedAt ? timestampFromDate(finishedAt) : undefined,
});
