import type { Recipe } from '@montagu/core';
import { type Document, isText } from 'domhandler';
import { parseJson } from '../json/json.js';
import { isBlank } from '../fields/layout.js';
import type { RecipeFinder } from '../json/recipe-json.js';
import { isOwnNode, schemaRecipesIn } from '../json/schema-org.js';
import { attempt, type Entry, type Keyed, Unrelated } from '../source.js';
import { appRecipes } from './app-pages.js';
import { cardOf, cardsOf } from './card.js';
import { outermost, parsePage } from './dom.js';
import { microdataRecipes } from './microdata.js';
import { removeRelated } from './related.js';

/** Templates leave comments around the JSON, raw line breaks in its strings and commas after its last items. */
const mended = (script: string): string =>
  script
    .replace(/\s+/g, ' ')
    .replace(/(\/\/|\/\*)? ?(<!\[CDATA\[|\]\]>|^ ?<!--|--> ?$)( ?\*\/)?/g, '')
    .replace(/; *$/, '')
    .replace(/, ?(?=[\]}])/g, '');

function jsonLdRecipes(page: Document): Keyed[] {
  const scripts = outermost(page, ({ name, attribs }) => name === 'script' && /ld\+json/i.test(attribs.type ?? ''));
  return scripts.flatMap((script) => {
    const text = script.children.map((node) => (isText(node) ? node.data : '')).join('');
    const strict = attempt(0, () => parseJson(text));
    const parsed = 'value' in strict ? strict : attempt(0, () => parseJson(mended(text)));
    return 'value' in parsed ? schemaRecipesIn(parsed.value) : [];
  });
}

const hasLines = (node: Keyed): boolean => !isBlank(node.recipeIngredient ?? node.ingredients);

const stated = (node: Keyed = {}): Keyed =>
  Object.fromEntries(Object.entries(node).filter(([, value]) => !isBlank(value)));

/** From a page's JSON-LD, else its microdata, else the cards that it shows. */
function nodesOf(page: Document, linked: Keyed[]): Keyed[] {
  const exported = linked.some(hasLines) ? [] : appRecipes(page);
  if (exported.length > 0) return exported;
  const marked = linked.some(hasLines) ? linked : microdataRecipes(page);
  const nodes = marked.filter(hasLines);
  if (nodes.length > 1 || nodes.some(isOwnNode)) return nodes;
  const cards = nodes.length === 0 ? cardsOf(page) : [];
  if (new Set(cards.map(({ recipeIngredient }) => String(recipeIngredient))).size > 1) return cards;
  const data = { ...stated(linked.length === 1 ? linked[0] : {}), ...stated(nodes[0] ?? marked[0]) };
  const whole = cardOf(page);
  const card: Keyed = { ...whole, ...cards[0], name: whole.name };
  const recipeIngredient = data.recipeIngredient ?? data.ingredients ?? card.recipeIngredient;
  return [{ ...card, ...data, name: data.name ?? data.headline ?? card.name, recipeIngredient }].filter(hasLines);
}

export function pageRecipes(html: string, finder: RecipeFinder): Entry<Recipe>[] {
  const page = parsePage(html);
  const linked = jsonLdRecipes(page);
  removeRelated(page);
  const own = nodesOf(page, linked);
  // A page may keep its only recipes under "Popular drinks".
  const nodes = own.length > 0 ? own : nodesOf(parsePage(html), linked);
  if (nodes.length === 0) {
    throw new Unrelated(
      'No recipe was found in the page. Save it again once the recipe shows, or paste it into a .txt.',
      'The page is not a recipe.',
    );
  }
  const [canonical] = outermost(page, ({ name, attribs }) => name === 'link' && attribs.rel === 'canonical');
  const seen = new Set<string>();
  return nodes.flatMap((node, index) => {
    // Another site's identifier is only its own.
    const identifier = isOwnNode(node) ? node.identifier : undefined;
    const record = { url: canonical?.attribs.href, ...node, identifier, '@type': 'Recipe' };
    const entry = attempt(index + 1, () => finder.recipeOf(record));
    if ('error' in entry) return entry;
    // A theme and a plugin may each describe the one recipe.
    const lines = [nodes.length > 2 ? entry.value.title : '', ...entry.value.ingredients].join('\n');
    if (seen.has(lines)) return [];
    seen.add(lines);
    return entry;
  });
}
