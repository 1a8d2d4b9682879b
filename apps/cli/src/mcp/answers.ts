/** The services' answers are made for a page, with colors, scores and examples. An assistant pays for every word. */
import type { Message } from '@bufbuild/protobuf';
import type {
  Balance,
  Cost,
  CreatedIngredient,
  CreatedRecipe,
  ModelStamp,
  Nutrition,
  Product,
} from '@montagu/contracts';

/** Leaving one of these out could be read as "not looked at". */
const SAID_WHEN_EMPTY = new Set(['allergens', 'diets', 'met', 'recipes', 'substitutes', 'collections', 'products']);

const isEmpty = (value: unknown): boolean => value === '' || value === false || (Array.isArray(value) && !value.length);

function shortened(key: string, value: unknown): unknown {
  if (key === '$typeName' || (isEmpty(value) && !SAID_WHEN_EMPTY.has(key))) return undefined;
  return typeof value === 'number' ? Number(value.toFixed(2)) : value;
}

/** A tool's own part of an answer, with the parts that any answer may have, as JSON. */
export const answerText = (own: object, { notes, model }: Message & { notes?: string[]; model?: ModelStamp }): string =>
  JSON.stringify({ ...own, notes, collection: model?.collection }, shortened);

export const briefBalance = (balance?: Balance): object | undefined =>
  balance && {
    volumeMl: Math.round(balance.volumeMl),
    abvPercent: Number(balance.abv.toFixed(1)),
    sugarGramsPer100Ml: Number(balance.sugar.toFixed(1)),
    acidPercent: balance.acid,
  };

export const briefNutrition = (nutrition?: Nutrition): object | undefined =>
  nutrition && {
    kcal: Math.round(nutrition.kcal),
    proteinGrams: Math.round(nutrition.protein),
    fatGrams: Math.round(nutrition.fat),
    carbohydrateGrams: Math.round(nutrition.carbohydrate),
    sugarGrams: Math.round(nutrition.sugar),
    sodiumMg: Math.round(nutrition.sodium),
    usStandardDrinks: nutrition.standardDrinks || undefined,
    ukUnits: nutrition.ukUnits || undefined,
    notCounted: nutrition.uncounted,
  };

export const briefCost = (cost?: Cost): object | undefined =>
  cost && {
    [cost.unpriced.length > 0 ? 'atLeast' : 'total']: cost.total,
    unpriced: cost.unpriced,
    servings: cost.servings,
    price: cost.price,
    marginPercent: cost.margin,
    targetPrice: cost.targetPrice,
  };

const withParts = (ingredients: CreatedIngredient[]): CreatedIngredient[] =>
  ingredients.flatMap((ingredient) => [...withParts(ingredient.madeFrom), ingredient]);

const linesOf = (ingredients: CreatedIngredient[]): string[] => ingredients.map(({ line }) => line);

/** Its lines are as the other tools take them. */
export function briefRecipe(recipe: CreatedRecipe): object {
  const { name, description, why, riffOn, servings, style, method, glass, instructions } = recipe;
  const { allergens, mayContain, diets, nutrition } = recipe;
  const ingredients = [...recipe.ingredients, ...recipe.extras];
  const all = withParts(ingredients);
  return {
    ...{ title: name, description, why, riffOn, servings, style, method, glass },
    ingredients: linesOf(ingredients),
    components: all
      .filter(({ madeFrom }) => madeFrom.length > 0)
      .map(({ name, makes, madeFrom }) => ({ title: name, yield: makes, ingredients: linesOf(madeFrom) })),
    toBuy: [...new Set(all.filter(({ toBuy }) => toBuy).map(({ name }) => name))],
    ...{ instructions, allergens, mayContain, diets },
    balance: briefBalance(recipe.balance),
    kcalPerServing: nutrition && Math.round(nutrition.kcal / servings),
    cost: briefCost(recipe.cost),
  };
}

/** An empty list of allergens here means that nobody has read the label, so it is not shown. */
export const briefProduct = ({ allergens, food, linkedFood, unsettled, ...rest }: Product): object => ({
  ...rest,
  food: linkedFood || food,
  labelAllergens: allergens,
  foodNotKnown: unsettled,
});
