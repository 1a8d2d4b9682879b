import { AnalysisService, type Collection, type Recipe } from '@montagu/contracts';
import { METHODS } from '@montagu/core';
import { profileOf } from '@montagu/dishes/profiles';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { differences } from '../../controls/differences.js';
import { Disclosure } from '../../controls/disclosure.js';
import { Panel } from '../../controls/panel.js';
import { Answer } from '../../controls/states.js';
import { useSettled } from '../../controls/use-settled.js';
import { useDraft, type Stored } from '../../controls/use-stored.js';
import { Checked } from '../../recipe/checked.js';
import { DietFacts } from '../../recipe/diet-facts.js';
import { Steps } from '../../recipe/steps.js';
import { useReading } from '../../recipe/use-reading.js';
import { useCollections } from '../../shell/collections.js';
import { Untrained } from '../../shell/untrained.js';
import { Adaptation } from './adaptation.js';
import { BalancePanel } from './balance-panel.js';
import { Figures } from './figures.js';
import { LineEditor, useUnaddedLine } from './line-editor.js';
import { Neighbors } from './neighbors.js';
import { SavedNote } from './saved-note.js';
import { SaveVersion } from './save-version.js';
import { Substitutes } from './substitutes.js';
import { useOriginal } from './use-original.js';
import styles from './workbench.module.css';
import { WrittenPicture } from './written-picture.js';

interface WorkbenchProps {
  collection: Collection;
  /** A pasted one has no id. */
  recipe: Recipe;
  /** The name under which changes are remembered. */
  draft: string;
  /** A last panel. */
  children?: ReactNode;
}

/** A recipe's lines as they now are, if they have been changed. */
export const useEditedLines = (draft: string): Stored<string[]> => useDraft(`lines.${draft}`);

/** A recipe whose lines can be changed, with all that follows from them. Changes are stored only when saved. */
export function Workbench({ collection: chosen, recipe, draft, children }: WorkbenchProps): ReactNode {
  const { name: collection, modelVersion } = chosen;
  const [edited, setEdited] = useEditedLines(draft);
  const [undone, setUndone] = useDraft<string[]>(`undone.${draft}`);
  const [original, setOriginal] = useOriginal(draft);
  const edit = (changed: string[]): void => {
    if (!edited && recipe.id) setOriginal(recipe);
    setEdited(changed);
  };
  const undoOrRedo = (): void => {
    setEdited(edited ? undefined : undone);
    setUndone(edited);
  };
  // An adaptation replaces every line, so the user's own changes wait here.
  const [unadapted, setUnadapted] = useDraft<{ own: string[]; adapted: string[] }>(`unadapted.${draft}`);
  const lines = edited ?? recipe.ingredients;
  const waiting = unadapted?.adapted.join() === lines.join() ? unadapted.own : undefined;
  const adapt = (adapted: string[]): void => {
    const own = waiting ?? edited ?? undone;
    setUnadapted(own && { own, adapted });
    // Changes that wait still date from the recipe that they began with.
    (own ? setEdited : edit)(adapted);
  };
  const ingredients = useSettled(edited) ?? recipe.ingredients;
  const method = METHODS.find((known) => known === recipe.method && profileOf(chosen.domain).isDrink);
  const asked = { collection, ingredients, method };
  const analysis = useAnswer(AnalysisService.method.analyze, asked, { keepPrevious: true });
  // What was true of the old lines must not be claimed of the new ones.
  const isChecking = analysis.isPlaceholderData || lines.join('\n') !== ingredients.join('\n');
  const read =
    useReading(collection, ingredients, null)
      .data?.lines.flat()
      .filter(({ food }) => food) ?? [];
  const isSandwich = read.some(({ food, kinds }) => [food, ...kinds].includes('bread'));
  const seeming = analysis.data?.balance ? 'cocktail' : isSandwich && 'sandwich';
  const domain = (chosen.domain !== 'general' && seeming) || chosen.domain;
  const { best } = useCollections();
  const peers = (domain !== chosen.domain && !recipe.id ? best(domain)?.name : undefined) ?? collection;
  const { id } = recipe;
  const unadded = useUnaddedLine(draft);
  const version = [...lines, unadded].filter((line) => line.trim());
  const isOvertaken = edited && original && differences(recipe.ingredients, version);
  const theirs = isOvertaken ? differences(original.ingredients, recipe.ingredients) : '';
  return (
    <div className="stack">
      {!edited && <SavedNote collection={collection} id={id} />}
      {peers !== collection && (
        <p className="warning" role="status">
          This is a {profileOf(domain).noun}, so it is compared with {peers}.
        </p>
      )}
      <div className={styles.bench}>
        <Panel
          title="Ingredients"
          aside={
            (edited ?? undone) && (
              <button type="button" className="button quiet" onClick={undoOrRedo}>
                {edited ? 'Undo changes' : 'Redo changes'}
              </button>
            )
          }
        >
          {edited && id && <p className="small warning">These lines are changed from the stored recipe.</p>}
          {waiting && (
            <button type="button" className="button screen-only" onClick={() => setEdited(waiting)}>
              Back to my own changes
            </button>
          )}
          <LineEditor lines={lines} draft={draft} onChange={edit} />
          <Checked by={analysis} isOutdated={isChecking}>
            {(facts) => <DietFacts facts={facts} />}
          </Checked>
          <Steps steps={recipe.instructions} />
          {theirs && (
            <p className="warning screen-only" role="status">
              <b>The stored recipe has changed since you began.</b> {theirs} Your version lacks these changes. Save it
              as a new recipe to keep both.
            </p>
          )}
          {(edited ?? !recipe.id) && (
            <Disclosure className="screen-only" summary="Save this version" draft={`saving.${draft}`}>
              {unadded && <p className="small warning">“{unadded}” is not added above yet, but is saved too.</p>}
              <SaveVersion
                collection={collection}
                domain={domain}
                recipe={recipe}
                ingredients={version}
                theirs={theirs}
                draft={draft}
              />
            </Disclosure>
          )}
        </Panel>
        <Panel title="Balance">
          <Answer to={analysis}>{(answer) => <BalancePanel analysis={answer} />}</Answer>
        </Panel>
        {analysis.data && (
          <WrittenPicture ingredients={read} recipe={recipe} analysis={analysis.data} domain={domain} />
        )}
      </div>
      <Figures draft={draft} asked={asked} recipe={recipe} edited={Boolean(edited)} />
      <div className="columns screen-only">
        {modelVersion > 0 ? (
          <>
            <Neighbors
              asked={edited || !id ? { ...asked, collection: peers } : { collection, recipeId: id }}
              except={id}
            />
            <Substitutes
              collection={peers}
              draft={draft}
              ingredients={ingredients}
              foods={[...new Set(read.map(({ food }) => food))]}
            />
          </>
        ) : (
          <Untrained collection={chosen} />
        )}
        <div className="stack">
          {modelVersion > 0 && <Adaptation asked={{ ...asked, collection: peers }} draft={draft} onUse={adapt} />}
          {children}
        </div>
      </div>
    </div>
  );
}
