import { ModelService, type Collection, type TrainingSettings } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Field } from '../../controls/field.js';
import { Panel } from '../../controls/panel.js';
import { Loading } from '../../controls/states.js';
import { useDraft } from '../../controls/use-stored.js';
import { useJob } from '../../jobs/use-job.js';

/** Training again starts from the settings of the version that serves. */
export function useServingSettings(collection?: Collection): { isLoading: boolean; settings?: TrainingSettings } {
  const request = collection && { collection: collection.name, pageSize: 1000 };
  const { data, isLoading } = useAnswer(ModelService.method.listModels, request);
  return { isLoading, settings: data?.models.find(({ serving }) => serving)?.settings };
}

const numberIn = (text: string): number | undefined => (text === '' ? undefined : Number(text));

function Form({ collection, usual }: { collection: string; usual?: TrainingSettings }): ReactNode {
  const [typed, setTyped] = useDraft<{ minRating?: string; minSupport?: string; ratedOnly?: boolean }>(
    `training.${collection}`,
  );
  const {
    minRating = String(usual?.minRating ?? ''),
    minSupport = String(usual?.minSupport ?? ''),
    ratedOnly = usual?.ratedOnly ?? false,
  } = typed ?? {};
  const train = useJob(ModelService.method.train, collection);
  const evaluate = useJob(ModelService.method.evaluate, collection);
  const request = {
    collection,
    settings: { minRating: numberIn(minRating), minSupport: numberIn(minSupport), ratedOnly },
  };
  return (
    <>
      <form className="stack tight" onSubmit={(event) => (event.preventDefault(), train.start(request))}>
        <div className="fields">
          <Field label="Least rating">
            <input
              type="number"
              min={0}
              max={5}
              step="any"
              placeholder="4"
              value={minRating}
              onChange={({ target }) => setTyped({ ...typed, minRating: target.value })}
            />
          </Field>
          <Field label="Share of recipes that makes a habit">
            <input
              type="number"
              min={0}
              max={1}
              step="any"
              placeholder="0.02"
              value={minSupport}
              onChange={({ target }) => setTyped({ ...typed, minSupport: target.value })}
            />
          </Field>
        </div>
        <p className="small faint">At 0.02, foods count as going together once over 2% of the recipes have them all.</p>
        <label className="row">
          <input
            type="checkbox"
            checked={ratedOnly}
            onChange={({ target }) => setTyped({ ...typed, ratedOnly: target.checked })}
          />
          Leave out unrated recipes
        </label>
        <div className="row">
          <button className="button primary" disabled={train.isPending}>
            Train
          </button>
          <button
            type="button"
            className="button"
            disabled={evaluate.isPending}
            onClick={() => evaluate.start(request)}
          >
            Evaluate
          </button>
        </div>
      </form>
      {train.progress}
      {evaluate.progress}
    </>
  );
}

export function TrainingForm({ collection }: { collection: Collection }): ReactNode {
  const { isLoading, settings } = useServingSettings(collection);
  return (
    <Panel title="Train" aside={collection.stale && <span className="chip warning">changed since it was trained</span>}>
      {isLoading ? <Loading /> : <Form collection={collection.name} usual={settings} />}
    </Panel>
  );
}
