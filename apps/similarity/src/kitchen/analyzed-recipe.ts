import type {
  AnalyzeRequest,
  AnalyzeResponseSchema,
  CompositionOverride,
  Init,
  ModelStampSchema,
} from '@montagu/contracts';
import { analyze, styleNamed, type Override, type StyleRanges } from '@montagu/dishes/analysis';
import {
  checkAmount,
  costingOf,
  readRecipe,
  servingsIn,
  UNKNOWN,
  type HouseRecipe,
  type Ingredient,
  type LineReader,
} from '@montagu/foods';
import { unknownIn } from '@montagu/kitchen/served';
import { checkLines, methodOf, pastedRecipe } from './recipe-request.js';

interface FromCollection {
  stored?: HouseRecipe;
  ranges?: StyleRanges;
  model?: Init<typeof ModelStampSchema>;
}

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

/** Of the request's own lines, or of the `stored` recipe that it names. */
export function analyzedRecipe(
  request: AnalyzeRequest,
  reader: LineReader,
  { stored, ranges, model }: FromCollection = {},
): Init<typeof AnalyzeResponseSchema> {
  const { targetMargin } = request;
  const { lines, method } = checkLines(
    pastedRecipe(
      stored ? { ingredients: stored.ingredients, recipeId: '', method: request.method || methodOf(stored) } : request,
    ),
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
    ranges,
  });
  const selling = { price: request.price ?? stored?.price, targetMargin, servings };
  const isCosted = (request.price ?? targetMargin) !== undefined || reader.house.hasPrices;
  const caveats = new Set(ingredients.flatMap(caveatOf));
  return {
    ...analysis,
    // The allergen sheet's rule, so that the two never disagree.
    unknown: unknownIn({ ingredients, mentioned, title: stored?.title ?? lines[0] }),
    assumptions: [...caveats, ...assumptions, ...analysis.assumptions],
    cost: isCosted ? costingOf(ingredients, selling) : undefined,
    model,
  };
}
