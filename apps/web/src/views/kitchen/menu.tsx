import { MenuService, type PlanMenuResponse } from '@montagu/contracts';
import { Pin, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Choice } from '../../controls/choice.js';
import { Panel } from '../../controls/panel.js';
import { Answer } from '../../controls/states.js';
import { toggled } from '../../controls/toggles.js';
import { useDraft } from '../../controls/use-stored.js';
import { RecipeItem } from '../../recipe/recipe-item.js';
import { wordsFor } from '../../shell/use-diet.js';
import type { KitchenFilter } from './limits.js';
import { MenuSummary } from './menu-summary.js';

interface Plan {
  count: string;
  pins: string[];
  /** The pins when the menu was planned. A new one takes effect with the next plan, so that the menu doesn't change under the hand. */
  pinned: string[];
  skip: string[];
}

const FIRST: Plan = { count: '5', pins: [], pinned: [], skip: [] };

/** `bar` asks for a list of drinks, and not a week of food. */
export function Menu({ limits, bar }: { limits: KitchenFilter; bar: boolean }): ReactNode {
  // A pin overrides the diet, so each diet has a plan and pins of its own.
  const [plan = FIRST, setPlan] = useDraft<Plan>(`menu.${limits.collection}.${wordsFor(limits)}`);
  const { count, pins, pinned, skip } = plan;
  const request = { ...limits, pinned, skip, count: Math.max(Number(count), pinned.length) };
  const menu = useAnswer(MenuService.method.planMenu, request, { keepPrevious: true });
  const replan = (shown?: PlanMenuResponse): void => {
    const seen = shown?.recipes.map(({ id }) => id).filter((id) => !pins.includes(id));
    setPlan(seen ? { ...plan, pinned: pins, skip: [...skip, ...seen] } : { ...FIRST, count });
  };
  return (
    <Panel
      title={bar ? 'A bar menu' : 'A menu'}
      aside={
        <Choice<string>
          label="How many"
          options={{ 3: '3', 5: '5', 7: '7' }}
          value={count}
          onChange={(next) => setPlan({ ...plan, count: next, pinned: pins })}
        />
      }
    >
      <Answer to={menu}>
        {(planned) => (
          <>
            <ul className="ruled">
              {planned.recipes.map((recipe) => {
                const { id, title, style, bottles } = recipe;
                const pin = (
                  <button
                    type="button"
                    className="button quiet"
                    title="Keep"
                    aria-label={`Keep ${title}`}
                    aria-pressed={pins.includes(id)}
                    onClick={() => setPlan({ ...plan, pins: toggled(pins, id) })}
                  >
                    <Pin />
                  </button>
                );
                return (
                  <RecipeItem key={id} collection={limits.collection} recipe={recipe} aside={pin}>
                    {[style, bottles.join(', ')].filter(Boolean).join(': ')}
                  </RecipeItem>
                );
              })}
            </ul>
            <MenuSummary menu={planned} />
          </>
        )}
      </Answer>
      <button type="button" className="button" onClick={() => replan(menu.data)}>
        <Shuffle /> {menu.error ? 'Start over' : 'Plan another'}
      </button>
    </Panel>
  );
}
