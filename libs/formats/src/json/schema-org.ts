import { decodeHTMLStrict } from 'entities/decode';
import type { Recipe } from '@montagu/core';
import { checkRecipe } from '../check.js';
import { isKeyed, type Keyed, listOf, rowsOf } from '../source.js';
import { tidy } from '../files/text.js';
import { minutesOf, textOf } from '../fields/values.js';

export const isSchemaRecipe = (value: Keyed): boolean =>
  listOf(value['@type']).some((type) => typeof type === 'string' && /(^|[/:])Recipe$/i.test(type));

/** The recipes anywhere in a JSON-LD value: in a graph, a list, or as a page's main entity. */
export function schemaRecipesIn(value: unknown): Keyed[] {
  if (isKeyed(value) && isSchemaRecipe(value)) return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(schemaRecipesIn) : [];
}

/** Sites put HTML in their JSON-LD, and often escape it twice. */
function withoutMarkup(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutMarkup);
  if (isKeyed(value))
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withoutMarkup(inner)]));
  if (typeof value !== 'string') return value;
  return decodeHTMLStrict(decodeHTMLStrict(value))
    .replace(/<\/?(br|p|li|div)\b[^<>]*>/gi, '\n')
    .replace(/(\d)<sup>(?=\d)/gi, '$1 ')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .split('\n')
    .map(tidy)
    .filter(Boolean)
    .join('\n');
}

const onOneLine = (item: unknown): unknown => (typeof item === 'string' ? tidy(item) : item);

/** A schema.org Recipe as plain text. Its `id` and `@id` are dropped: they are a site's, or an address. */
export function plainSchemaRecipe(node: Keyed): Keyed {
  const { id: _id, '@id': _address, review: _reviews, comment, image: _image, ...rest } = node;
  const recipe = withoutMarkup(rest) as Keyed;
  const lines = recipe.recipeIngredient ?? recipe.ingredients;
  const isOneBlock = Array.isArray(lines) && lines.length === 1 && textOf(lines).includes('\n');
  const page = isKeyed(recipe.mainEntityOfPage) ? recipe.mainEntityOfPage['@id'] : recipe.mainEntityOfPage;
  return {
    ...recipe,
    name: recipe.name ?? recipe.headline,
    ingredients: isOneBlock ? textOf(lines) : Array.isArray(lines) ? lines.map(onOneLine) : lines,
    keywords: listOf(recipe.keywords).map(textOf).join(','),
    url: recipe.url || page,
    // RecipeSage keeps the author's own notes among the comments.
    notes: recipe.notes ?? rowsOf(comment).find(({ name }) => name === 'Author Notes')?.text,
  };
}

const PUBLISHER = { '@type': 'Organization', name: 'Montagu' };

const durationOf = (minutes?: number): string | undefined => (minutes ? `PT${minutes}M` : undefined);

export const schemaNodeOf = (recipe: Recipe): Keyed => ({
  '@type': 'Recipe',
  identifier: recipe.id,
  name: recipe.title,
  description: recipe.description,
  recipeIngredient: recipe.ingredients,
  recipeInstructions: recipe.instructions?.map((text) => ({ '@type': 'HowToStep', text })),
  keywords: recipe.tags,
  isBasedOn: recipe.source,
  recipeYield: recipe.yield,
  prepTime: durationOf(recipe.prepMinutes),
  cookTime: durationOf(recipe.cookMinutes),
  totalTime: durationOf(recipe.totalMinutes),
  recipeCategory: recipe.mealType,
  cookingMethod: recipe.method,
  tool: recipe.glass && { '@type': 'HowToTool', name: recipe.glass },
  aggregateRating: (recipe.rating ?? recipe.ratingCount) && {
    '@type': 'AggregateRating',
    ratingValue: recipe.rating,
    ratingCount: recipe.ratingCount,
    bestRating: 5,
  },
  offers: recipe.price && { '@type': 'Offer', price: recipe.price },
  sdPublisher: PUBLISHER,
});

/** Whether Montagu wrote the node, so that its text is exact and holds no markup. */
export const isOwnNode = (node: Keyed): boolean => textOf(node.sdPublisher) === PUBLISHER.name;

/** The inverse of `schemaNodeOf`. */
export function ownRecipeOfNode(node: Keyed): Recipe {
  const rating = isKeyed(node.aggregateRating) ? node.aggregateRating : {};
  return checkRecipe({
    id: node.identifier,
    title: node.name,
    ingredients: node.recipeIngredient,
    instructions: listOf(node.recipeInstructions).map((step) => (isKeyed(step) ? step.text : step)),
    description: node.description,
    tags: node.keywords,
    source: node.isBasedOn,
    yield: node.recipeYield,
    prepMinutes: minutesOf(node.prepTime),
    cookMinutes: minutesOf(node.cookTime),
    totalMinutes: minutesOf(node.totalTime),
    mealType: node.recipeCategory,
    method: node.cookingMethod,
    glass: textOf(node.tool),
    rating: rating.ratingValue,
    ratingCount: rating.ratingCount,
    price: isKeyed(node.offers) ? node.offers.price : undefined,
  });
}
