import { JobService, type Collection, type Job } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAction, useAnswer, usePages } from '../../api/hooks.js';
import { Disclosure } from '../../controls/disclosure.js';
import { timeOf } from '../../controls/figures.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Empty, Failed, More } from '../../controls/states.js';
import { mendableIn } from '../../importing/import-remedy.js';
import { JobOutcome } from '../../jobs/job-outcome.js';
import { isUnderWay, JobBar } from '../../jobs/job-progress.js';
import { startAtTop } from '../../shell/addresses.js';
import styles from './operate.module.css';

const POLL_MS = 2000;
const TONES: Record<string, string> = { succeeded: 'good', failed: 'bad' };

/** The list leaves out a job's rejected rows, so they are fetched when it is opened. */
function Details({ job: { id, collection, state, requestId, attempts } }: { job: Job }): ReactNode {
  const retry = useAction(JobService.method.retryJob);
  return (
    <div className="stack tight">
      <Answer to={useAnswer(JobService.method.getJob, { id, collection })}>
        {({ job }) => (
          <>
            <JobOutcome job={job!} />
            {mendableIn(job!) && (
              <Link className="button" href="/operate" onClick={startAtTop}>
                Import it again
              </Link>
            )}
          </>
        )}
      </Answer>
      <div className="row apart">
        <p className="small faint">
          Job {id}, attempt {attempts}
          {requestId && `, request ${requestId}`}
        </p>
        {state !== 'succeeded' && (
          <button type="button" className="button" onClick={() => retry.mutate({ id, collection })}>
            Run it again
          </button>
        )}
      </div>
      <Failed error={retry.error} />
    </div>
  );
}

function Entry({ job }: { job: Job }): ReactNode {
  const summary = (
    <>
      <strong>{job.kind}</strong> <span className={`chip ${TONES[job.state] ?? 'warning'}`}>{job.state}</span>{' '}
      {job.summary?.rejected ? <span className="chip bad">{job.summary.rejected} rejected</span> : null}{' '}
      <span className="small faint">{timeOf(job.createTime)}</span>
    </>
  );
  return (
    <li className={styles.job}>
      <Disclosure summary={summary} draft={`job.${job.id}`}>
        {!isUnderWay(job) && <Details job={job} />}
      </Disclosure>
      {isUnderWay(job) && <JobBar job={job} />}
    </li>
  );
}

export function Jobs({ collection: { name } }: { collection: Collection }): ReactNode {
  const list = usePages(JobService.method.listJobs, { collection: name, pageSize: 20 }, { refetchInterval: POLL_MS });
  const jobs = list.data?.flatMap((page) => page.jobs) ?? [];
  return (
    <Panel title={`Jobs of ${name}`}>
      <Answer to={list}>
        {() =>
          jobs.length === 0 ? (
            <Empty title="No jobs yet">Imports and trainings will be listed here.</Empty>
          ) : (
            <ul className="ruled">
              {jobs.map((job) => (
                <Entry key={job.id} job={job} />
              ))}
            </ul>
          )
        }
      </Answer>
      <More of={list} />
    </Panel>
  );
}
