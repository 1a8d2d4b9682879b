import { Inject, Injectable } from '@nestjs/common';
import { analyze, styleNamed, type Override } from '@montagu/dishes';
import type { AnalyzeRequest, AnalyzeResponseSchema, CompositionOverride, Init } from '@montagu/contracts';
import { readRecipe, builtInVocabulary, LineReader, type Ingredient } from '@montagu/foods';
import { Models } from '@montagu/platform';
import { askedRecipe, CORPUS } from './asked-recipe.js';
import { STYLE_RANGES } from './engines.js';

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

@Injectable()
export class Analyzer {
  private builtInReader?: LineReader;

  constructor(@Inject(Models) private readonly models: Models) {
    models.require(STYLE_RANGES, CORPUS);
  }

  async analyze(request: AnalyzeRequest): Promise<Init<typeof AnalyzeResponseSchema>> {
    const model = request.collection ? await this.models.serving(request) : undefined;
    const reader = model?.reader ?? (this.builtInReader ??= new LineReader(builtInVocabulary()));
    const { lines, method } = askedRecipe(request, model);
    const { ingredients, mentioned, assumptions, servings } = readRecipe(lines, reader);
    const analysis = analyze(ingredients, {
      method,
      mentioned,
      servings: request.servings || servings,
      style: request.style ? styleNamed(request.style) : undefined,
      overrides: request.overrides.map((override) => overrideOf(override, ingredients, reader)),
      ranges: model?.get(STYLE_RANGES),
    });
    return { ...analysis, assumptions: [...assumptions, ...analysis.assumptions], model: model?.stamp };
  }
}
