import { inDialect, type Dialect } from '@montagu/dishes';
import type { CreatedRecipe, Portion } from '../request.js';

/** All that a person reads of a recipe, in the kitchen's words. */
export function inOwnWords(recipe: CreatedRecipe, dialect: Dialect): CreatedRecipe {
  if (dialect.size === 0) return recipe;
  const said = (text: string): string => inDialect(dialect, text);
  const portion = <P extends Portion>(each: P): P => ({ ...each, name: said(each.name), line: said(each.line) });
  return {
    ...recipe,
    name: inDialect(dialect, recipe.name, true),
    description: said(recipe.description),
    why: said(recipe.why),
    ingredients: recipe.ingredients.map((each) =>
      each.madeFrom ? { ...portion(each), madeFrom: each.madeFrom.map(portion) } : portion(each),
    ),
    extras: recipe.extras.map(portion),
    instructions: recipe.instructions.map(said),
    ...(recipe.garnish && { garnish: said(recipe.garnish) }),
  };
}
