import { TagService } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Empty } from '../../controls/states.js';
import { useDraft } from '../../controls/use-stored.js';
import { RecipeItem } from '../../recipe/recipe-item.js';
import { useUser } from '../../recipe/use-user.js';

const STEP = 50;
const MOST = 5000;

/** The recipes with a tag, grouped by what people mean by it. */
export function Tagged({ collection, tag }: { collection: string; tag: string }): ReactNode {
  const [user] = useUser();
  const [limit = STEP, setLimit] = useDraft<number>(`tagged.${collection}.${tag}`);
  const found = useAnswer(TagService.method.searchByTag, { collection, tag, user, limit }, { keepPrevious: true });
  return (
    <Answer to={found}>
      {({ meanings }) =>
        meanings.length === 0 ? (
          <Empty title={`Nothing is tagged “${tag}”`} />
        ) : (
          <div className="columns">
            {meanings.map(({ words, recipes, recipeCount }, index) => (
              <Panel
                key={index}
                title={`Tagged “${tag}”${words.length > 0 ? `, as in ${words.slice(0, 3).join(', ')}` : ''}`}
                aside={
                  <span className="small faint">
                    {recipes.length} of {recipeCount}
                  </span>
                }
              >
                <ul className="columns">
                  {recipes.map((recipe) => (
                    <RecipeItem key={recipe.id} collection={collection} recipe={recipe} />
                  ))}
                </ul>
                {recipes.length < Math.min(recipeCount, MOST) && (
                  <button type="button" className="button" onClick={() => setLimit(Math.min(2 * limit, MOST))}>
                    Show more
                  </button>
                )}
              </Panel>
            ))}
          </div>
        )
      }
    </Answer>
  );
}
