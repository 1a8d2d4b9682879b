import { Inject, Injectable } from '@nestjs/common';
import { analyze, styleNamed, type Override } from '@montagu/dishes';
import type { AnalyzeRequest, AnalyzeResponseSchema, CompositionOverride, Init } from '@montagu/contracts';
import {
  checkAmount,
  builtInVocabulary,
  costingOf,
  LineReader,
  readRecipe,
  servingsIn,
  UNKNOWN,
  type Ingredient,
} from '@montagu/foods';
import { Models } from '@montagu/platform';
import { askedRecipe } from './asked-recipe.js';
import { STYLE_RANGES } from './engines.js';
import { methodOf, StoredRecipes } from './stored-recipes.js';

/** An override is for an unknown ingredient of the recipe, by name, or else for a food. */
function overrideOf(
  { food, abv, sugar, acid }: CompositionOverride,
  ingredients: Ingredient[],
  reader: LineReader,
): Override {
  const name = reader.read(food)[0]?.name;
  const isUnknown = ingredients.some((each) => !each.food && each.name === name);
  return { of: isUnknown ? name : reader.food(food), abv, sugar, acid };
}

/** An ingredient with no food is listed as unknown, and needs no sentence. */
const caveatOf = ({ caveat, food, mayContain, ownName }: Ingredient): string | never[] =>
  caveat ?? (food && mayContain & UNKNOWN ? `"${ownName}" is not fully known, so no diet is claimed.` : []);

@Injectable()
export class Analyzer {
  private builtInReader?: LineReader;

  constructor(
    @Inject(Models) private readonly models: Models,
    @Inject(StoredRecipes) private readonly recipes: StoredRecipes,
  ) {
    models.require(STYLE_RANGES);
  }

  async analyze(request: AnalyzeRequest): Promise<Init<typeof AnalyzeResponseSchema>> {
    const { collection, recipeId, targetMargin } = request;
    const { reader, model } = collection
      ? await this.models.reading(collection)
      : { reader: (this.builtInReader ??= new LineReader(builtInVocabulary())), model: undefined };
    const { records } = reader.house;
    const isStored = collection && recipeId && request.ingredients.length === 0;
    const stored = isStored ? await this.recipes.find(collection, recipeId, records) : undefined;
    const { lines, method } = askedRecipe(
      stored ? { ingredients: stored.ingredients, recipeId: '', method: request.method || methodOf(stored) } : request,
    );
    const { ingredients, mentioned, assumptions, ...read } = readRecipe(
      lines,
      stored ? reader.within(stored.id) : reader,
    );
    ingredients.forEach(checkAmount);
    const servings = request.servings || (servingsIn(stored?.yield, reader) ?? read.servings);
    const analysis = analyze(ingredients, {
      method,
      mentioned,
      servings,
      style: request.style ? styleNamed(request.style) : undefined,
      overrides: request.overrides.map((override) => overrideOf(override, ingredients, reader)),
      ranges: model?.get(STYLE_RANGES),
    });
    const selling = { price: request.price ?? stored?.price, targetMargin, servings };
    const isCosted =
      (request.price ?? targetMargin) !== undefined || records.products.some(({ price }) => price !== undefined);
    const caveats = new Set(ingredients.flatMap(caveatOf));
    return {
      ...analysis,
      assumptions: [...caveats, ...assumptions, ...analysis.assumptions],
      cost: isCosted ? costingOf(ingredients, selling) : undefined,
      model: model?.stamp,
    };
  }
}
