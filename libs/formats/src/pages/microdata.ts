import type { Document, Element } from 'domhandler';
import type { Keyed } from '../source.js';
import { linesSeen, outermost } from './dom.js';

const typeOf = ({ attribs }: Element): string => attribs.itemtype ?? attribs.typeof ?? '';

/** Microdata and RDFa mark the same things with other attributes. */
const namesOf = ({ attribs }: Element): string[] =>
  (attribs.itemprop ?? attribs.property ?? '')
    .split(/\s+/)
    .filter(Boolean)
    .map((name) => name.replace(/^(schema|v):/, ''));

const isItem = (element: Element): boolean => 'itemscope' in element.attribs || typeOf(element) !== '';

const isListPart = ({ name }: Element): boolean => /^(li|br|p)$/.test(name);

/** How far items and properties are followed inside each other. */
const ITEM_DEPTH = 4;
const NAMES_READ = 3;
const INGREDIENT = /^(recipeIngredients?|ingredients?)$/;

function valueOf(element: Element, name: string, depth: number): unknown {
  const { content, datetime, href } = element.attribs;
  if (isItem(element) && depth < ITEM_DEPTH && !INGREDIENT.test(name)) {
    const item = itemOf(element, depth + 1);
    if (Object.keys(item).length > 0) return item;
  }
  const stated = content ?? datetime ?? (name === 'url' ? href : undefined);
  if (stated !== undefined) return stated;
  const lines = linesSeen(element);
  // One element may be marked for a whole list.
  const isList = INGREDIENT.test(name) && element.name !== 'li' && outermost(element, isListPart).length > 1;
  return isList ? lines : lines.join('\n');
}

export function itemOf(scope: Element, depth = 0): Keyed {
  const properties = new Map<string, unknown[]>();
  const visit = (parent: Element, nesting: number): void => {
    for (const element of outermost(parent, (inner) => isItem(inner) || namesOf(inner).length > 0)) {
      const names = namesOf(element).map((name) => (INGREDIENT.test(name) ? 'recipeIngredient' : name));
      const value = names.length > 0 && valueOf(element, names[0], depth);
      for (const name of new Set(names.slice(0, NAMES_READ))) {
        if (!properties.has(name)) properties.set(name, []);
        properties.get(name)!.push(value);
      }
      if (!isItem(element) && nesting < ITEM_DEPTH) visit(element, nesting + 1);
    }
  };
  visit(scope, 0);
  return Object.fromEntries(
    [...properties].map(([name, values]) => {
      if (name === 'recipeIngredient') return [name, withoutRepeat(values.flat())];
      return [name, values.length === 1 || name === 'aggregateRating' ? values[0] : withoutRepeat(values)];
    }),
  );
}

/** A page may show its recipe twice, as for printing. */
export function withoutRepeat<T>(items: T[]): T[] {
  const half = items.length / 2;
  const isTwice = Number.isInteger(half) && items.every((item, at) => item === items[at % half]);
  return isTwice ? items.slice(0, half) : items;
}

/** The recipes marked up in a page's elements, in the shape of JSON-LD. */
export const microdataRecipes = (page: Document): Keyed[] =>
  outermost(page, (element) => /(^|[/:])Recipe\/?$/i.test(typeOf(element).trim())).map((scope) => itemOf(scope, 0));
