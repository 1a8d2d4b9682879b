import type { AnalyzeResponse, Ingredient, Recipe } from '@montagu/contracts';
import { profileOf } from '@montagu/dishes/profiles';
import type { ReactNode } from 'react';
import { Baize } from '../../drawing/baize.js';
import { DrinkPicture, SandwichPicture } from '../../drawing/picture.js';
import { stacked } from '../../drawing/sandwich/layers.js';

interface WrittenPictureProps {
  ingredients: readonly Ingredient[];
  recipe: Recipe;
  analysis: AnalyzeResponse;
  domain: string;
}

/** Draws a recipe as somebody wrote it, whose lines are in no order and may name a food twice. */
export function WrittenPicture({ ingredients, recipe, analysis, domain }: WrittenPictureProps): ReactNode {
  if (analysis.balance) {
    const portions = ingredients.map((each) => ({ ...each, role: each.garnish ? 'garnish' : each.role }));
    return (
      <Baize>
        <DrinkPicture
          portions={portions}
          glass={recipe.glass}
          method={analysis.method}
          instructions={recipe.instructions}
        />
      </Baize>
    );
  }
  if (profileOf(domain).picture !== 'layers') return null;
  const foods = [...new Map(ingredients.map((each) => [each.food, each])).values()];
  return (
    <Baize>
      <SandwichPicture portions={stacked(foods)} />
    </Baize>
  );
}
