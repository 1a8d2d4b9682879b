import { AnalysisService, type Collection, type Recipe } from '@montagu/contracts';
import { METHODS } from '@montagu/core';
import { profileOf } from '@montagu/dishes/profiles';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../../api/hooks.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Empty } from '../../controls/states.js';
import { useSettled } from '../../controls/use-settled.js';
import { DietFacts } from '../../recipe/diet-facts.js';
import { SaveForm } from '../../recipe/save-form.js';
import { Steps } from '../../recipe/steps.js';
import { useReading } from '../../recipe/use-reading.js';
import { Adaptation } from './adaptation.js';
import { BalancePanel } from './balance-panel.js';
import { LineEditor } from './line-editor.js';
import { Neighbors } from './neighbors.js';
import { Substitutes } from './substitutes.js';
import styles from './workbench.module.css';
import { WrittenPicture } from './written-picture.js';

interface WorkbenchProps {
  collection: Collection;
  /** A pasted one has no id. */
  recipe: Recipe;
  /** A last panel. */
  children: ReactNode;
}

/** A recipe whose lines can be changed, with all that follows from them. Changes are stored only when saved. */
export function Workbench({
  collection: { name: collection, domain, modelVersion },
  recipe,
  children,
}: WorkbenchProps): ReactNode {
  const [edited, setEdited] = useState<string[]>();
  const lines = edited ?? recipe.ingredients;
  const ingredients = useSettled(edited) ?? recipe.ingredients;
  const method = METHODS.find((known) => known === recipe.method && profileOf(domain).isDrink);
  const asked = { collection, ingredients, method };
  // With no model to ask, the built-in vocabulary and styles will do.
  const analysis = useAnswer(AnalysisService.method.analyze, modelVersion > 0 ? asked : { ingredients, method }, {
    keepPrevious: true,
  });
  const read =
    useReading(collection, ingredients, null)
      .data?.lines.flat()
      .filter(({ food }) => food) ?? [];
  const { title, instructions, glass } = recipe;
  return (
    <div className="stack">
      <div className={styles.bench}>
        <Panel
          title="Ingredients"
          aside={
            edited && (
              <button type="button" className="button quiet" onClick={() => setEdited(undefined)}>
                Undo changes
              </button>
            )
          }
        >
          <LineEditor lines={lines} onChange={setEdited} />
          {analysis.data && <DietFacts facts={analysis.data} />}
          {!!analysis.data?.unknown.length && (
            <p className="small warning">
              Not recognized, so any allergens in them are not listed: {analysis.data.unknown.join('; ')}.
            </p>
          )}
          <Steps steps={instructions} />
          {(edited ?? !recipe.id) && (
            <details className="screen-only">
              <summary>Save this version</summary>
              <SaveForm
                key={lines.join()}
                domain={domain}
                recipe={{ title, instructions, glass, method, ingredients: lines.filter((line) => line.trim()) }}
              />
            </details>
          )}
        </Panel>
        <Panel title="Balance">
          <Answer to={analysis}>{(answer) => <BalancePanel analysis={answer} />}</Answer>
        </Panel>
        {analysis.data && (
          <WrittenPicture ingredients={read} recipe={recipe} analysis={analysis.data} domain={domain} />
        )}
      </div>
      <div className="columns screen-only">
        {modelVersion > 0 ? (
          <>
            <Neighbors asked={edited || !recipe.id ? asked : { collection, recipeId: recipe.id }} except={recipe.id} />
            <Substitutes
              collection={collection}
              ingredients={ingredients}
              foods={[...new Set(read.map(({ food }) => food))]}
            />
          </>
        ) : (
          <Empty title={`${collection} has no model yet`}>
            <Link href="/operate">Train it</Link> to see neighbors and substitutes.
          </Empty>
        )}
        <div className="stack">
          {modelVersion > 0 && <Adaptation asked={asked} onUse={setEdited} />}
          {children}
        </div>
      </div>
    </div>
  );
}
