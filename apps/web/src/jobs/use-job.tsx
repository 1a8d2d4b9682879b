import { fromJson, toJson, type DescMessage, type JsonValue, type MessageShape } from '@bufbuild/protobuf';
import { JobSchema, type Init, type Job } from '@montagu/contracts';
import type { ReactNode } from 'react';
import type { RpcMethod } from '../api/client.js';
import { change } from '../api/hooks.js';
import { useTask } from '../api/use-task.js';
import { Failed } from '../controls/states.js';
import { useDraft } from '../controls/use-stored.js';
import { JobProgress } from './job-progress.js';

interface Queuing<Request> {
  start: (request: Request) => void;
  isPending: boolean;
  /** How the last job is going or went. */
  progress: ReactNode;
}

/** A call that queues a job. The job and its outcome outlast Back and a reload, under the name `draft`. */
export function useJob<I extends DescMessage, O extends DescMessage>(
  method: RpcMethod<I, O>,
  draft: string,
): Queuing<Init<I>> {
  const name = `job.${method.name}.${draft}`;
  const [json, setJson] = useDraft<JsonValue>(name);
  const keepJob = (job: Job): void => setJson(toJson(JobSchema, job));
  const queuing = useTask(name, {
    run: (request: Init<I>) => change(method, request),
    keep: (answer) => keepJob((answer as MessageShape<O> & { job: Job }).job),
  });
  const job = json === undefined ? undefined : fromJson(JobSchema, json, { ignoreUnknownFields: true });
  return {
    start: (request) => (setJson(undefined), queuing.start(request)),
    isPending: queuing.isPending,
    progress: (
      <>
        <Failed error={queuing.error} />
        <JobProgress of={{ data: { job }, error: null }} onEnd={keepJob} />
      </>
    ),
  };
}
