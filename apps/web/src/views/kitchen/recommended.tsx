import { RecommendationService } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Disclosure } from '../../controls/disclosure.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Empty, Stale } from '../../controls/states.js';
import { TextEntry } from '../../controls/text-entry.js';
import { useDraft } from '../../controls/use-stored.js';
import { Rating } from '../../recipe/rating.js';
import { RecipeItem } from '../../recipe/recipe-item.js';
import { GUEST, useUser } from '../../recipe/use-user.js';
import type { KitchenFilter } from './limits.js';

function Taste({ collection, user }: { collection: string; user: string }): ReactNode {
  const { data } = useAnswer(RecommendationService.method.getTaste, { collection, user });
  if (!data) return null;
  if (data.recipeCount === 0) return <p className="faint">Rate a few recipes, and these will follow your taste.</p>;
  const liked = data.taste?.foods.filter(({ weight }) => weight > 0).slice(0, 6) ?? [];
  return liked.length > 0 && <p className="faint">You seem to like {liked.map(({ food }) => food).join(', ')}.</p>;
}

export function Recommended({ limits }: { limits: KitchenFilter }): ReactNode {
  const [user, setUser] = useUser();
  const [explore = false, setExplore] = useDraft<boolean>('recommend.explore');
  const picks = useAnswer(
    RecommendationService.method.recommend,
    { ...limits, user, explore, limit: 7 },
    { keepPrevious: true },
  );
  const toggle = (
    <button type="button" className="chip" aria-pressed={explore} onClick={() => setExplore(!explore)}>
      Something different
    </button>
  );
  return (
    <Panel title="Recommended for me" aside={toggle}>
      <Taste collection={limits.collection} user={user} />
      <Answer to={picks}>
        {({ recipes, model }) =>
          recipes.length === 0 ? (
            <Empty title="Nothing is left to recommend" />
          ) : (
            <>
              <ul className="ruled">
                {recipes.map((recipe) => (
                  <RecipeItem
                    key={recipe.id}
                    collection={limits.collection}
                    recipe={recipe}
                    aside={<Rating rating={recipe.rating} />}
                  >
                    {recipe.reasons.join(' ')}
                  </RecipeItem>
                ))}
              </ul>
              <Stale model={model} />
            </>
          )
        }
      </Answer>
      <Disclosure className="small" summary={<span className="faint">You are {user}</span>} draft="user">
        <TextEntry label="Another user" action="Switch" draft="user" maxLength={200} onEnter={setUser} />
        {user !== GUEST && (
          <button type="button" className="chip" onClick={() => setUser(GUEST)}>
            Back to {GUEST}
          </button>
        )}
      </Disclosure>
    </Panel>
  );
}
