import { StudyService, type Collection } from '@montagu/contracts';
import { STARTERS } from '@montagu/core';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useLocation } from 'wouter';
import { change } from '../../api/hooks.js';
import { useTask } from '../../api/use-task.js';
import { Field } from '../../controls/field.js';
import { FoodList } from '../../controls/food-list.js';
import { Panel } from '../../controls/panel.js';
import { Failed } from '../../controls/states.js';
import { useDraft } from '../../controls/use-stored.js';
import { useDiet, wordsFor } from '../../shell/use-diet.js';
import { addressOf, matchOf } from './wording.js';

const { createStudy } = StudyService.method;

const MATCHES = ['person montagu', 'montagu earl', 'person earl'];

export function NewStudy({ collection: { name: collection } }: { collection: Collection }): ReactNode {
  const [, navigate] = useLocation();
  const [title = '', setTitle] = useDraft<string>(`study.${collection}.title`);
  const [seeds = [], setSeeds] = useDraft<string[]>(`study.${collection}.seeds`);
  // No person wrote the starter recipes.
  const usual = MATCHES[Object.values<string>(STARTERS).includes(collection) ? 1 : 0];
  const [match = usual, setMatch] = useDraft<string>(`study.${collection}.match`);
  const [pairsEach = '', setPairsEach] = useDraft<string>(`study.${collection}.pairs`);
  const [unrated = false, setUnrated] = useDraft<boolean>(`study.${collection}.unrated`);
  const [diet] = useDiet();
  const [lacksSeed, setLacksSeed] = useState(false);
  const sources = match.split(' ');
  const settings = { collection, title, sources, pairsEach: Number(pairsEach), minRating: unrated ? 0 : undefined };
  const create = useTask(`study.${collection}`, {
    run: () => change(createStudy, { ...settings, ...diet, seeds: seeds.map((food) => ({ food })) }),
    keep: () => (setTitle(undefined), setSeeds(undefined)),
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setLacksSeed(seeds.length === 0);
    if (seeds.length === 0) return create.drop();
    create.start(undefined, ({ study }) => navigate(addressOf(study!)));
  };
  return (
    <Panel title="New study">
      <form onSubmit={submit}>
        <fieldset className="stack tight" disabled={create.isPending}>
          <FoodList
            label="Foods to start from"
            placeholder="Each makes one pair of recipes"
            collection={collection}
            foods={seeds}
            onChange={setSeeds}
          />
          <Field label="Compare">
            <select value={match} onChange={({ target }) => setMatch(target.value)}>
              {MATCHES.map((option) => (
                <option key={option} value={option}>
                  {matchOf(option.split(' '))}
                </option>
              ))}
            </select>
          </Field>
          {sources.includes('earl') && <p className="small faint">Earl is Bridge and Larkin’s original method.</p>}
          {sources.includes('person') && (
            <label className="row">
              <input type="checkbox" checked={unrated} onChange={({ target }) => setUnrated(target.checked)} />
              Admit people’s recipes whatever their rating
            </label>
          )}
          <Field label="Pairs for each participant">
            <input
              type="number"
              min={1}
              max={50}
              placeholder="3"
              value={pairsEach}
              onChange={({ target }) => setPairsEach(target.value)}
            />
          </Field>
          <Field label="Title, which only you see">
            <input maxLength={200} value={title} onChange={({ target }) => setTitle(target.value)} />
          </Field>
          <div className="row">
            <button className="button primary" disabled={create.isPending}>
              Make the study
            </button>
            {wordsFor(diet) && <span className="small good">Every recipe: {wordsFor(diet)}</span>}
          </div>
          {lacksSeed && seeds.length === 0 && (
            <p className="bad" role="alert">
              Add a food to start from. Each makes one pair of recipes.
            </p>
          )}
          <Failed error={create.error} />
        </fieldset>
      </form>
    </Panel>
  );
}
