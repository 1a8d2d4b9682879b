import type { Document, Element } from 'domhandler';
import { type Keyed, listOf } from '../source.js';
import { hasClass, linesSeen, outermost, textSeen } from './dom.js';
import { itemOf } from './microdata.js';

/** Recipe Keeper marks properties as microdata does, but with names of its own and no item around them. */
function recipeKeeperRecipe(box: Element): Keyed {
  const item = itemOf(box);
  const [list] = outermost(box, ({ attribs }) => attribs.itemprop === 'recipeIngredients');
  return {
    name: item.name,
    recipeIngredient: list ? linesSeen(list) : [],
    recipeInstructions: item.recipeDirections,
    recipeYield: item.recipeYield,
    prepTime: item.prepTime,
    cookTime: item.cookTime,
    rating: item.recipeRating,
    course: item.recipeCourse,
    keywords: [...listOf(item.recipeCategory), ...listOf(item.recipeCollection)],
    source: item.recipeSource,
    notes: item.recipeNotes,
  };
}

/** Copy Me That repeats the same ids in every recipe. */
function copyMeThatRecipe(box: Element): Keyed {
  const all = (name: string): Element[] =>
    outermost(box, (element) => element.attribs.id === name || hasClass(element, name));
  const text = (name: string): string => all(name).flatMap(linesSeen).join('\n');
  const items = all('recipeIngredients').flatMap((list) => outermost(list, () => true));
  return {
    name: text('name'),
    recipeIngredient: items.map((item) =>
      hasClass(item, 'recipeIngredient_subheader') ? textSeen(item).replace(/:?$/, ':') : textSeen(item),
    ),
    recipeInstructions: all('instruction').map(textSeen),
    description: text('description'),
    notes: text('recipeNote'),
    recipeYield: text('recipeYield'),
    rating: text('ratingValue'),
    keywords: all('recipeCategory').map(textSeen),
    source: all('original_link').at(0)?.attribs.href,
  };
}

/** The recipes of an app that exports them all as one page, in the shape of JSON-LD. */
export function appRecipes(page: Document): Keyed[] {
  const boxes = (name: string, test: (inner: Element) => boolean): Element[] =>
    outermost(page, (element) => hasClass(element, name)).filter((box) => outermost(box, test).length > 0);
  const kept = boxes('recipe-details', ({ attribs }) => /^recipe(Id|Ingredients)$/.test(attribs.itemprop ?? ''));
  if (kept.length > 0) return kept.map(recipeKeeperRecipe);
  const named = boxes('recipe', ({ name, attribs }) => name === 'div' && attribs.id === 'name');
  const isListed = (box: Element): boolean =>
    outermost(box, (inner) => inner.attribs.id === 'recipeIngredients' || hasClass(inner, 'recipeIngredients')).length >
    0;
  return named.some(isListed) ? named.map(copyMeThatRecipe) : [];
}
