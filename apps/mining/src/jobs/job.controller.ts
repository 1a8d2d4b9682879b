import { setTimeout as sleep } from 'node:timers/promises';
import { create } from '@bufbuild/protobuf';
import { Inject } from '@nestjs/common';
import { JobSchema, JobService, type Job, type WatchJobRequest } from '@montagu/contracts';
import { jobMessageOf, Jobs, keyedPage, Serves, type Call, type Controller, type JobRow } from '@montagu/platform';

type Rpc = Controller<typeof JobService>;

const NEWEST = 2 ** 31 - 1;

function withoutProblems(row: JobRow): Job {
  const job = create(JobSchema, jobMessageOf(row));
  return { ...job, summary: job.summary && { ...job.summary, problems: [], skips: [] } };
}

@Serves(JobService)
export class JobController implements Rpc {
  constructor(@Inject(Jobs) private readonly jobs: Jobs) {}

  getJob: Rpc['getJob'] = async ({ id, collection }) => ({ job: jobMessageOf(await this.jobs.get(id, collection)) });
  cancelJob: Rpc['cancelJob'] = async ({ id, collection }) => ({
    job: jobMessageOf(await this.jobs.cancel(id, collection)),
  });
  retryJob: Rpc['retryJob'] = async ({ id, collection }) => ({
    job: jobMessageOf(await this.jobs.retry(id, collection)),
  });

  listJobs: Rpc['listJobs'] = async (request) => {
    const { rows, nextPageToken } = await keyedPage(
      request,
      NEWEST,
      this.jobs.list.bind(this.jobs, request),
      ({ position }) => position,
    );
    return { jobs: rows.map(withoutProblems), nextPageToken };
  };

  async *watchJob({ id, collection }: WatchJobRequest, { signal }: Call): ReturnType<Rpc['watchJob']> {
    // Quick at first, so that a short job is seen to end at once.
    for (let [sent, waitMs] = ['', 10]; ; waitMs = Math.min(waitMs * 1.03, 250)) {
      const job = await this.jobs.get(id, collection);
      const status = JSON.stringify([job.state, job.stage, job.progress, job.error]);
      if (status !== sent) yield { job: jobMessageOf(job) };
      if (job.finishedAt) return;
      sent = status;
      await sleep(waitMs, undefined, { signal });
    }
  }
}
