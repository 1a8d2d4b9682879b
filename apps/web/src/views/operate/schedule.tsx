import { ModelService, type TrainingPlan } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { call } from '../../api/client.js';
import { refreshEverywhere, useAnswer } from '../../api/hooks.js';
import { useTask } from '../../api/use-task.js';
import { Field } from '../../controls/field.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Failed } from '../../controls/states.js';
import { useDraft } from '../../controls/use-stored.js';

/** The usual schedules, by their cron. */
const TIMES: Record<string, string> = {
  '': 'Never',
  '0 * * * *': 'Every hour',
  '0 3 * * *': 'Every day at 03:00 UTC',
  '0 3 * * 1': 'Mondays at 03:00 UTC',
};
const OTHER = 'other';

const SECONDS_IN: Record<string, number> = { seconds: 1, minutes: 60, hours: 3600 };
const LONGEST_WAIT_SECONDS = 30 * 24 * 3600;

/** A plan as the form shows it, with the wait in the largest unit that leaves it whole. */
function fieldsOf(plan?: TrainingPlan): Record<'times' | 'cron' | 'wait' | 'unit', string> {
  const { cron = '', settleSeconds = 0 } = plan ?? {};
  const times = cron in TIMES ? cron : OTHER;
  if (!settleSeconds) return { times, cron, wait: '', unit: 'minutes' };
  const [unit, seconds] = Object.entries(SECONDS_IN).findLast(([, each]) => settleSeconds % each === 0)!;
  return { times, cron, wait: String(settleSeconds / seconds), unit };
}

function Form({ collection, plan }: { collection: string; plan?: TrainingPlan }): ReactNode {
  const [typed, setTyped] = useDraft<ReturnType<typeof fieldsOf>>(`retraining.${collection}`);
  const fields = typed ?? fieldsOf(plan);
  const bound = (name: keyof typeof fields): object => ({
    value: fields[name],
    onChange: ({ target }: { target: { value: string } }) => setTyped({ ...fields, [name]: target.value }),
  });
  const { times, wait, unit } = fields;
  const cron = times === OTHER ? fields.cron.trim() : times;
  const request = { collection, plan: { cron, settleSeconds: Math.round(Number(wait) * SECONDS_IN[unit]) } };
  // Typing drops the task, so what is typed while it runs is not cleared.
  const save = useTask(`retraining.${collection}`, {
    run: () => call(ModelService.method.updateTrainingPlan, request).then(refreshEverywhere),
    keep: () => setTyped(undefined),
  });
  return (
    <form className="stack tight" onChange={save.drop} onSubmit={(event) => (event.preventDefault(), save.start())}>
      <div className="fields wide">
        <Field label="At these times">
          <select {...bound('times')}>
            {Object.entries({ ...TIMES, [OTHER]: 'Other times…' }).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
        </Field>
        {times === OTHER && (
          <Field label="Minute, hour, day, month and weekday, in UTC (cron)">
            <input {...bound('cron')} placeholder="30 2 * * 5" maxLength={100} />
          </Field>
        )}
        <Field label="Wait after a change">
          <input
            {...bound('wait')}
            type="number"
            min={0}
            max={LONGEST_WAIT_SECONDS / SECONDS_IN[unit]}
            step="any"
            placeholder="Never"
          />
        </Field>
        <Field label="Counted in">
          <select {...bound('unit')}>
            {Object.keys(SECONDS_IN).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
      </div>
      <p className="small faint">It uses the serving version’s settings.</p>
      <div className="row">
        <button className="button">Save</button>
        <span className={typed ? 'warning' : 'good'} role="status">
          {typed ? 'Not saved yet.' : save.isSuccess && 'Saved.'}
        </span>
      </div>
      <Failed error={save.error} />
    </form>
  );
}

export function Schedule({ collection }: { collection: string }): ReactNode {
  return (
    <Panel title="Retrain by itself">
      <Answer to={useAnswer(ModelService.method.getTrainingPlan, { collection })}>
        {({ plan }) => <Form collection={collection} plan={plan} />}
      </Answer>
    </Panel>
  );
}
