import { SimilarityService } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Panel } from '../../controls/panel.js';
import { Answer, Empty, Stale } from '../../controls/states.js';
import { useDraft } from '../../controls/use-stored.js';
import { RecipeItem } from '../../recipe/recipe-item.js';
import { useDiet } from '../../shell/use-diet.js';

interface NeighborsProps {
  asked: { collection: string; recipeId?: string; ingredients?: string[]; method?: string };
  /** The stored recipe that the lines were changed from. */
  except: string;
}

export function Neighbors({ asked, except }: NeighborsProps): ReactNode {
  const [different = false, setDifferent] = useDraft<boolean>('neighbors.different');
  const [diet] = useDiet();
  const similar = useAnswer(
    SimilarityService.method.similar,
    { ...asked, ...diet, different, limit: 6 },
    { keepPrevious: true },
  );
  const toggle = (
    <button type="button" className="chip" aria-pressed={different} onClick={() => setDifferent(!different)}>
      Skip mere versions
    </button>
  );
  return (
    <Panel title="Neighbors" aside={toggle}>
      <Answer to={similar}>
        {({ recipes, model }) => {
          const others = recipes.filter(({ id }) => id !== except);
          if (others.length === 0) return <Empty title="Nothing is like it" />;
          return (
            <>
              <ul className="ruled">
                {others.map((recipe) => (
                  <RecipeItem
                    key={recipe.id}
                    collection={asked.collection}
                    recipe={recipe}
                    aside={<span className="small faint">{Math.round(100 * (1 - (recipe.distance ?? 0)))}% alike</span>}
                  >
                    {recipe.difference?.summary}
                  </RecipeItem>
                ))}
              </ul>
              <Stale model={model} />
            </>
          );
        }}
      </Answer>
    </Panel>
  );
}
