import { PaperworkService, type ScaleRecipeResponse } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Choice } from '../../controls/choice.js';
import { Field } from '../../controls/field.js';
import { NumberField } from '../../controls/number-field.js';
import { Panel } from '../../controls/panel.js';
import { Answer } from '../../controls/states.js';
import { numberIn } from '../../controls/typed-number.js';
import { useSettled } from '../../controls/use-settled.js';
import { useDraft } from '../../controls/use-stored.js';
import { Steps } from '../../recipe/steps.js';
import { SERVINGS } from './use-typed-figures.js';

const WAYS = { servings: 'Servings', to: 'Bottle or batch' };
const BLANK = { way: 'servings' as keyof typeof WAYS, servings: '', to: '' };
/** Long enough that "70" is not refused on the way to "70cl". */
const TYPING_MS = 600;

function Scaled({ scaled }: { scaled: ScaleRecipeResponse }): ReactNode {
  const { ingredients, factor, servings, atService, pourMl, abv, instructions, notes } = scaled;
  const facts = [
    `${Number(factor.toPrecision(3))} × the recipe`,
    servings && `serves ${Number(servings.toFixed(1))}`,
    pourMl && `pour ${Math.round(pourMl)} ml`,
    abv && `${abv.toFixed(1)}% alcohol`,
  ];
  return (
    <>
      <p role="status">{facts.filter(Boolean).join(' · ')}</p>
      <ul className="ruled" aria-label="Scaled lines">
        {ingredients.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      {atService.length > 0 && <p>Add to each glass: {atService.join('; ')}.</p>}
      {pourMl !== undefined && <Steps steps={instructions} />}
      {notes.length > 0 && <p className="small faint">{notes.join(' ')}</p>}
    </>
  );
}

interface ScalingProps {
  collection: string;
  /** The name under which what is typed is remembered. */
  draft: string;
  of: { recipeId: string } | { ingredients: string[]; method?: string };
  /** How many the recipe serves as it is, or 0 to go by what it says. */
  serves: number;
}

export function Scaling({ collection, draft, of, serves }: ScalingProps): ReactNode {
  const [typed = BLANK, setTyped] = useDraft<typeof BLANK>(`scaling.${draft}`);
  const servings = numberIn(useSettled(typed.servings), SERVINGS);
  const to = useSettled(typed.to.trim(), TYPING_MS);
  const target = typed.way === 'to' ? to && { to } : servings && { servings };
  const scaled = useAnswer(
    PaperworkService.method.scaleRecipe,
    target ? { collection, ...of, serves, ...target } : undefined,
  );
  return (
    <div className={target ? undefined : 'screen-only'}>
      <Panel title="Scale">
        <div className="stack tight screen-only">
          <div className="row">
            <Choice label="Scale to" options={WAYS} value={typed.way} onChange={(way) => setTyped({ ...typed, way })} />
          </div>
          {typed.way === 'to' ? (
            <Field label="Amount to make">
              <input
                placeholder="70cl, 2 kg"
                maxLength={40}
                value={typed.to}
                onChange={(event) => setTyped({ ...typed, to: event.target.value })}
              />
            </Field>
          ) : (
            <NumberField
              label="Servings to make"
              rule={SERVINGS}
              value={typed.servings}
              onChange={(text) => setTyped({ ...typed, servings: text })}
            />
          )}
        </div>
        {target ? <Answer to={scaled}>{(answer) => <Scaled scaled={answer} />}</Answer> : null}
      </Panel>
    </div>
  );
}
