import type { Evaluation, ImportSummary, Job, Problem, Training } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { Refusal } from '../api/client.js';
import { Fault } from '../controls/fault.js';
import { Failed } from '../controls/states.js';
import { counted, figure } from '../controls/figures.js';
import { Table } from '../controls/table.js';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function Problems({ label, problems, total }: { label: string; problems: Problem[]; total: number }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <>
      <Table label={label} heads={['File', 'Row', label]}>
        {problems.map(({ file, row, ...fault }, i) => (
          <tr key={i}>
            <td>{file}</td>
            <td>{row || 'all'}</td>
            <td>
              <Fault of={fault} />
            </td>
          </tr>
        ))}
      </Table>
      {total > problems.length && <p className="small faint">These are the first {figure(problems.length)}.</p>}
    </>
  );
}

function Imported({ summary }: { summary: ImportSummary }): ReactNode {
  const tones = { imported: 'good', updated: 'good', unchanged: '', deleted: 'warning', skipped: '', rejected: 'bad' };
  const tallies = (Object.keys(tones) as (keyof typeof tones)[]).filter((name) => summary[name] || name === 'imported');
  return (
    <>
      <p className="row" role="status">
        {tallies.map((name) => (
          <span key={name} className={`chip ${summary[name] ? tones[name] : ''}`}>
            {figure(summary[name])} {name}
          </span>
        ))}
      </p>
      {summary.repeatedTitles.length > 0 && (
        <p className="warning">
          These titles now stand twice: {summary.repeatedTitles.join(', ')}. After editing a file, import it with
          “Replace”.
        </p>
      )}
      <Problems label="Why it was rejected" problems={summary.problems} total={summary.rejected} />
      <Problems label="Why it was skipped" problems={summary.skips} total={summary.skipped} />
    </>
  );
}

const Trained = ({ training: { version, activated, reason, learnedCount } }: { training: Training }): ReactNode => (
  <p className={activated ? 'good' : 'warning'} role="status">
    Version {version} learned from {counted(learnedCount, 'recipe')}
    {activated ? ' and took over.' : `, but did not take over. ${reason}`}
  </p>
);

const Evaluated = ({ evaluation: { completion, creation, trials } }: { evaluation: Evaluation }): ReactNode => (
  <>
    <Table label="Completion" heads={[`Finding ${counted(trials, 'hidden food')}`, 'In the top 10', 'Reciprocal rank']}>
      {completion.map(({ method, hitRate, mrr, standardError }) => (
        <tr key={method}>
          <th scope="row">{method}</th>
          <td>{percent(hitRate)}</td>
          <td>
            {mrr.toFixed(3)} ± {standardError.toFixed(3)}
          </td>
        </tr>
      ))}
    </Table>
    <Table label="Creation" heads={['Creating', 'Sameness', 'Coverage', 'Novelty']}>
      {creation.map(({ method, sameness, coverage, novelty }) => (
        <tr key={method}>
          <th scope="row">{method}</th>
          {[sameness, coverage, novelty].map((share, i) => (
            <td key={i}>{percent(share)}</td>
          ))}
        </tr>
      ))}
    </Table>
  </>
);

/** What a finished job has to tell. */
export function JobOutcome({ job: { state, error, summary, training, evaluation } }: { job: Job }): ReactNode {
  return (
    <div className="stack tight">
      {state === 'cancelled' ? (
        <p role="status">It was cancelled.{summary && ' What it had stored is kept.'}</p>
      ) : (
        error && <Failed error={new Refusal(error.code, error.message, error.cause)} />
      )}
      {summary && <Imported summary={summary} />}
      {training && <Trained training={training} />}
      {evaluation && <Evaluated evaluation={evaluation} />}
    </div>
  );
}
