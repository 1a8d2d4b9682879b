import { Pin, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Choice } from '../../controls/choice.js';
import { Panel } from '../../controls/panel.js';
import { Failed, Loading } from '../../controls/states.js';
import { Undoing } from '../../controls/undoing.js';
import { DietMark } from '../../recipe/diet-mark.js';
import { RecipeItem } from '../../recipe/recipe-item.js';
import type { KitchenFilter } from './limits.js';
import { MenuSummary } from './menu-summary.js';
import { usePlan } from './use-plan.js';

/** `bar` asks for a list of drinks, and not a week of food. */
export function Menu({ limits, bar }: { limits: KitchenFilter; bar: boolean }): ReactNode {
  const { menu, count, pins, dropped, isPending, error, plans, ...plan } = usePlan(limits);
  return (
    <Panel
      title={bar ? 'A bar menu' : 'A menu'}
      aside={
        <Choice<string>
          label="How many"
          options={{ 3: '3', 5: '5', 7: '7' }}
          value={String(count)}
          onChange={(next) => plan.resize(Number(next))}
        />
      }
    >
      {dropped.length > 0 && (
        <p className="small warning" role="status">
          {dropped.join(' ')}
        </p>
      )}
      {menu && (
        <>
          <ul className="ruled" aria-busy={isPending}>
            {menu.recipes.map((recipe) => {
              const { id, title, style, bottles } = recipe;
              const pin = (
                <button
                  type="button"
                  className="button quiet"
                  title="Keep"
                  aria-label={`Keep ${title}`}
                  aria-pressed={pins.includes(id)}
                  disabled={isPending}
                  onClick={() => plan.togglePin(id)}
                >
                  <Pin />
                </button>
              );
              return (
                <RecipeItem key={id} collection={limits.collection} recipe={recipe} aside={pin}>
                  {[style, bottles.join(', ')].filter(Boolean).join(': ')}
                  <DietMark collection={limits.collection} id={id} />
                </RecipeItem>
              );
            })}
          </ul>
          <MenuSummary menu={menu} />
        </>
      )}
      {plan.isEmpty && <p className="faint">No recipe here fits a menu for you yet.</p>}
      <Failed error={error} reveal={false} />
      <div className="row">
        <button type="button" className="button" onClick={plan.planAnother}>
          <Shuffle /> Plan another
        </button>
        {error && (
          <button type="button" className="button" onClick={plan.startOver}>
            Start over
          </button>
        )}
        {plans && <Undoing shown={plans.shown} versions={plans} onUndo={plan.restore} />}
      </div>
      {isPending && <Loading>Planning</Loading>}
    </Panel>
  );
}
