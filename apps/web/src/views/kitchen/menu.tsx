import { MenuService, type PlanMenuResponse } from '@montagu/contracts';
import { Pin, Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Choice } from '../../controls/choice.js';
import { Panel } from '../../controls/panel.js';
import { Answer } from '../../controls/states.js';
import { toggled } from '../../controls/toggles.js';
import { RecipeItem } from '../../recipe/recipe-item.js';
import type { KitchenFilter } from './limits.js';
import { MenuSummary } from './menu-summary.js';

/** `bar` asks for a list of drinks, and not a week of food. */
export function Menu({ limits, bar }: { limits: KitchenFilter; bar: boolean }): ReactNode {
  const [count, setCount] = useState('5');
  const [pins, setPins] = useState<string[]>([]);
  // A pin takes effect with the next plan, so that the menu doesn't change under the hand.
  const [plan, setPlan] = useState({ pinned: pins, skip: [] as string[] });
  const request = { ...limits, ...plan, count: Math.max(Number(count), plan.pinned.length) };
  const menu = useAnswer(MenuService.method.planMenu, request, { keepPrevious: true });
  const replan = (shown?: PlanMenuResponse): void => {
    const seen = shown?.recipes.map(({ id }) => id).filter((id) => !pins.includes(id));
    setPlan({ pinned: pins, skip: seen ? [...plan.skip, ...seen] : [] });
  };
  return (
    <Panel
      title={bar ? 'A bar menu' : 'A menu'}
      aside={<Choice<string> label="How many" options={{ 3: '3', 5: '5', 7: '7' }} value={count} onChange={setCount} />}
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
                    onClick={() => setPins(toggled(pins, id))}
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
