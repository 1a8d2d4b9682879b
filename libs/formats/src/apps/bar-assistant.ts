import { byId, isKeyed, type Keyed, listOf } from '../source.js';

/** Bar Assistant's schema puts the recipe beside a list of the ingredients that it refers to by id. */
export function unwrappedRecipe(wrapper: Keyed, recipe: Keyed): Keyed {
  if (!Array.isArray(recipe.ingredients)) return recipe;
  const described = byId(wrapper.ingredients, '_id');
  const named = (item: unknown): unknown =>
    isKeyed(item) && '_id' in item ? { name: described.get(item._id)?.name ?? item._id, ...item } : item;
  const ingredients = recipe.ingredients
    .map(named)
    .map((item) => (isKeyed(item) ? { ...item, substitutes: listOf(item.substitutes).map(named) } : item));
  return { ...recipe, ingredients };
}
