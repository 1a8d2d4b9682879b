import type { GenerateResponse, ModelStamp } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { DidYouMean } from '../../controls/did-you-mean.js';
import { Stale } from '../../controls/states.js';
import type { Facts } from '../../recipe/diet-facts.js';
import { NotForYou } from '../../recipe/diet-mark.js';
import { wordsFor, type DietSetting } from '../../shell/use-diet.js';
import type { Deal } from './kept-deals.js';
import { asFirstDealt } from './order.js';

/** What a diet has to do with the recipe on the screen, which after Back may be one that it rules out. */
export function Cautions({ deal, facts, diet }: { deal: Deal; facts?: Facts; diet: DietSetting }): ReactNode {
  const { order, asked, unlocked } = deal;
  const isAltered = order.model !== undefined && wordsFor(asked) !== wordsFor(asFirstDealt(order));
  const cautions = [
    ...unlocked,
    ...(isAltered ? ['Your own diets and allergies hold too, so this may not be the recipe that was shared.'] : []),
  ];
  return (
    <>
      {facts && <NotForYou facts={facts} diet={diet} />}
      {cautions.length > 0 && (
        <p className="small warning screen-only" role="status">
          {cautions.join(' ')}
        </p>
      )}
    </>
  );
}

const OUTDATED = {
  recipe: 'No new recipe was made. Below is the earlier one, which may not fit what you have asked for since.',
  amounts: 'The recipe below is still in its earlier servings and units.',
};

/** Says that the recipe on the screen is not the answer to the order above it. */
export const Outdated = ({ part }: { part: keyof typeof OUTDATED }): ReactNode => (
  <p className="warning screen-only" role="status">
    <b>{OUTDATED[part]}</b>
  </p>
);

/** How the order's words were read. */
export function Understanding({ answer }: { answer: GenerateResponse }): ReactNode {
  const { understood, notUnderstood, misspellings, notes } = answer;
  if (understood.length + notUnderstood.length + notes.length === 0) return null;
  return (
    <div className="small screen-only" role="status">
      {understood.length > 0 && (
        <p>
          Understood: <b>{understood.join(' · ')}</b>
        </p>
      )}
      {notUnderstood.length > 0 && (
        <p className="warning">
          Not understood, so passed over: <b>{notUnderstood.join(', ')}</b>
        </p>
      )}
      {misspellings.map((each) => (
        <DidYouMean key={each.typed} of={each} />
      ))}
      {notes.length > 0 && <p className="warning">{notes.join(' ')}</p>}
    </div>
  );
}

interface ProvenanceProps {
  model?: ModelStamp;
  /** The version that a shared link was made with. */
  linked?: number;
  /** The version that serves now. */
  serving: number;
}

/** Which model answered. */
export function Provenance({ model, linked, serving }: ProvenanceProps): ReactNode {
  if (!model) return null;
  return (
    <>
      <p className="small faint">
        From {model.collection}, model {model.version}.
        {linked !== undefined && linked !== model.version && (
          <span className="warning"> This link was made with model {linked}, so the recipe may differ.</span>
        )}
      </p>
      {serving !== model.version ? (
        <p className="small warning screen-only">
          Model {serving} serves now, so a link may give another recipe. Save this one to keep it.
        </p>
      ) : (
        <Stale model={model} />
      )}
    </>
  );
}
