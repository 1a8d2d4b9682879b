import { writtenNumber } from '../fields/ingredient-lines.js';
import { textOf } from '../fields/values.js';
import { byId, type Keyed, rowsOf } from '../source.js';

/** A Mealie backup is a dump of its database, so this file is read whole. */
export const isMealieBackupName = (name: string): boolean => /(^|\/)database\.json$/.test(name);

export const isMealieBackup = (value: Keyed): boolean => 'recipes' in value && 'recipes_ingredients' in value;

/** Joins the tables of a Mealie backup into recipes, as Mealie exports them one by one. */
export function mealieBackupRecipes(tables: Keyed): Keyed[] {
  const partsIn = (table: string, expand: (row: Keyed) => unknown): Map<unknown, unknown[]> => {
    const parts = new Map<unknown, unknown[]>();
    for (const row of rowsOf(tables[table]).sort((a, b) => Number(a.position) - Number(b.position))) {
      if (!parts.has(row.recipe_id)) parts.set(row.recipe_id, []);
      parts.get(row.recipe_id)!.push(expand(row));
    }
    return parts;
  };
  const [foods, units, tags, categories] = ['ingredient_foods', 'ingredient_units', 'tags', 'categories'].map((table) =>
    byId(tables[table]),
  );
  const recipes = byId(tables.recipes);
  const parts = Object.entries({
    ingredients: partsIn('recipes_ingredients', (row) => ({
      ...row,
      food: foods.get(row.food_id),
      unit: units.get(row.unit_id),
      // A recipe that the backup lacks must still leave a line, or the dish would pass for free of what it holds.
      referenced_recipe: row.referenced_recipe_id && (recipes.get(row.referenced_recipe_id) ?? 'a missing recipe'),
    })),
    instructions: partsIn('recipe_instructions', (row) => row),
    notes: partsIn('notes', (row) => row),
    tags: partsIn('recipes_to_tags', (row) => tags.get(row.tag_id)),
    recipeCategory: partsIn('recipes_to_categories', (row) => categories.get(row.category_id)),
  });
  return rowsOf(tables.recipes).map((recipe) => ({
    ...recipe,
    ...Object.fromEntries(parts.map(([key, byRecipe]) => [key, byRecipe.get(recipe.id)])),
  }));
}

/** Mealie keeps the number of a yield apart from its words, and the servings apart from both. */
export function plainMealie(record: Keyed): Keyed {
  const quantity = record.recipe_yield_quantity ?? record.recipeYieldQuantity;
  if (quantity === undefined) return record;
  const words = textOf(record.recipe_yield ?? record.recipeYield);
  const servings = /^(servings?|portions?|people)?$/i.test(words)
    ? (record.recipe_servings ?? record.recipeServings)
    : 0;
  const number = Number(quantity) || Number(servings);
  return { ...record, yield: number > 0 && !/^\d/.test(words) ? `${writtenNumber(number)} ${words}` : words };
}
