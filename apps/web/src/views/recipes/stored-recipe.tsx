import { RecipeService, type Collection, type Recipe } from '@montagu/contracts';
import { shownMethod } from '@montagu/core';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { reasonOf } from '../../api/client.js';
import { useAnswer } from '../../api/hooks.js';
import { Answer, Empty } from '../../controls/states.js';
import { View } from '../../controls/view.js';
import { Rating } from '../../recipe/rating.js';
import { Opinion } from './opinion.js';
import { useOriginal } from './use-original.js';
import { Workbench } from './workbench.js';

function leadOf({ method, glass, totalMinutes, yield: makes, source }: Recipe): string {
  const time = totalMinutes && `${Math.round(totalMinutes)} minutes`;
  return [shownMethod(method), glass, time, makes && `makes ${makes}`, source].filter(Boolean).join(' · ');
}

export function StoredRecipe({ collection, id }: { collection: Collection; id: string }): ReactNode {
  const stored = useAnswer(RecipeService.method.getRecipe, { collection: collection.name, id });
  const draft = `${collection.name}.${id}`;
  const [original] = useOriginal(draft);
  const isGone = reasonOf(stored.error) === 'no-recipe';
  if (isGone && original)
    return (
      <View title={original.title} lead={leadOf(original)}>
        <p className="warning" role="status">
          <b>This recipe has been deleted from {collection.name}.</b> Your changes are still here. Save this version to
          keep them.
        </p>
        <Workbench collection={collection} recipe={{ ...original, id: '' }} draft={draft} />
      </View>
    );
  if (isGone && !stored.data)
    return (
      <Empty title={`That recipe isn’t in ${collection.name}`}>
        It may have been deleted. <Link href="/recipes">Search the recipes.</Link>
      </Empty>
    );
  return (
    <Answer to={stored}>
      {({ recipe }) =>
        recipe && (
          <View
            title={recipe.title}
            lead={leadOf(recipe)}
            aside={
              <div className="row">
                <Rating rating={recipe.rating} />
                <button type="button" className="button screen-only" onClick={() => print()}>
                  <Printer /> Print
                </button>
              </div>
            }
          >
            {recipe.description && <p>{recipe.description}</p>}
            <Workbench collection={collection} recipe={recipe} draft={draft}>
              <Opinion collection={collection.name} recipe={recipe} />
            </Workbench>
          </View>
        )
      }
    </Answer>
  );
}
