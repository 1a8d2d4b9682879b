import { JobService, type Job } from '@montagu/contracts';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { stream } from '../api/client.js';
import { refresh, useAction } from '../api/hooks.js';
import { Failed } from '../controls/states.js';
import { JobOutcome } from './job-outcome.js';

export const isUnderWay = ({ state }: Job): boolean => state === 'queued' || state === 'running';

/** How far a job has got, with a way to stop it. */
export function JobBar({ job: { id, collection, stage, state, progress, error } }: { job: Job }): ReactNode {
  const cancel = useAction(JobService.method.cancelJob);
  return (
    <div className="stack tight">
      <div className="row apart">
        <span className="small" role="status">
          {error ? `Waiting to try again: ${error.cause?.problem ?? error.message}` : `${stage || state}…`}
        </span>
        <button type="button" className="button quiet" onClick={() => cancel.mutate({ id, collection })}>
          Cancel
        </button>
      </div>
      <progress aria-label="Progress" value={progress || undefined} />
      <Failed error={cancel.error} />
    </div>
  );
}

interface Following {
  /** What to add under the outcome. */
  children?: (ended: Job) => ReactNode;
  onEnd?: (ended: Job) => void;
}

function Watched({ job: queued, children, onEnd }: Following & { job: Job }): ReactNode {
  const { id, collection } = queued;
  const [job, setJob] = useState(queued);
  const [lost, setLost] = useState<Error>();
  const end = useEffectEvent((ended: Job) => onEnd?.(ended));
  const hadEnded = !isUnderWay(queued);
  useEffect(() => {
    if (lost || hadEnded) return;
    // It goes on watching after its view is left, so that the next view learns of the end.
    let isShown = true;
    const watch = async (): Promise<void> => {
      for await (const news of stream(JobService.method.watchJob, { id, collection })) {
        setJob(news.job!);
        // A later job may have taken its place.
        if (isShown && !isUnderWay(news.job!)) end(news.job!);
      }
      await refresh();
    };
    watch().catch(setLost);
    return () => void (isShown = false);
  }, [id, collection, lost, hadEnded]);
  if (lost) return <Failed error={lost} retry={() => setLost(undefined)} />;
  return isUnderWay(job) ? (
    <JobBar job={job} />
  ) : (
    <>
      <JobOutcome job={job} />
      {children?.(job)}
    </>
  );
}

/** Follows the job that an action queued, to its outcome, and then refreshes the screen. */
export function JobProgress({
  of: { data, error },
  ...following
}: Following & { of: { data?: { job?: Job }; error: Error | null } }): ReactNode {
  return data?.job ? <Watched key={data.job.id} job={data.job} {...following} /> : <Failed error={error} />;
}
