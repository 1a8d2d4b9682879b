import { AnalysisService, type Collection, type CreatedRecipe } from '@montagu/contracts';
import { profileOf } from '@montagu/dishes/profiles';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Answer } from '../../controls/states.js';
import { Baize } from '../../drawing/baize.js';
import { DrinkPicture, SandwichPicture } from '../../drawing/picture.js';
import { Gauges } from '../../recipe/gauges.js';
import { useReading } from '../../recipe/use-reading.js';

interface CreatedPictureProps {
  collection: Collection;
  recipe: CreatedRecipe;
}

function StyleGauges({ collection, recipe: { ingredients, method, style, balance } }: CreatedPictureProps): ReactNode {
  const request = { collection: collection.name, ingredients: ingredients.map(({ line }) => line), method, style };
  const analysis = useAnswer(AnalysisService.method.analyze, request, { keepPrevious: true });
  return (
    <Answer to={analysis}>{({ ranges }) => balance && ranges && <Gauges balance={balance} ranges={ranges} />}</Answer>
  );
}

function Drawing({ collection, recipe }: CreatedPictureProps): ReactNode {
  const created = [...recipe.ingredients, ...recipe.extras.filter(({ role }) => role === 'garnish')];
  const reading = useReading(
    collection.name,
    created.map(({ line }) => line),
    { created, recipe },
  );
  return (
    <Answer to={reading}>
      {({ lines, of: { created, recipe } }) => {
        const portions = created.map((ingredient, index) => ({
          ...lines[index].at(-1)!,
          ...ingredient,
          label: ingredient.name,
          flecks: ingredient.madeFrom.map(({ color }) => color),
        }));
        if (!recipe.glass) return <SandwichPicture portions={portions} />;
        return (
          <DrinkPicture
            portions={portions}
            glass={recipe.glass}
            method={recipe.method}
            instructions={recipe.instructions}
          />
        );
      }}
    </Answer>
  );
}

/** A sandwich as its layers, or a cocktail in its glass above its gauges. Other dishes have no picture. */
export function CreatedPicture(props: CreatedPictureProps): ReactNode {
  if (!profileOf(props.collection.domain).picture) return null;
  return (
    <Baize>
      <Drawing {...props} />
      {props.recipe.balance && <StyleGauges {...props} />}
    </Baize>
  );
}
