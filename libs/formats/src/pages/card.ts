import { type ChildNode, Document, type Element, isTag } from 'domhandler';
import { sectionLabeled } from '../section-labels.js';
import type { Keyed } from '../source.js';
import { isHeading, linesSeen, marksOf, outermost, textSeen } from './dom.js';
import { withoutRepeat } from './microdata.js';

const TITLE = /recipes?[-_]*(card[-_]*)?(name|title)\b|mv-create-title\b/i;
const INGREDIENTS = /ingredient/i;
const STEPS = /instruction|direction/i;
/** How far down recipes are looked for inside groups of them. */
const GROUP_DEPTH = 15;

const named =
  (pattern: RegExp) =>
  (element: Element): boolean =>
    !/^(html|body|article|main|a|script)$/.test(element.name) && pattern.test(marksOf(element));

const isAside = (element: Element): boolean => /^(nav|footer|aside|template)$/.test(element.name);

const find = (parent: Document | Element, test: (element: Element) => boolean): Element[] =>
  outermost(parent, (element) => isAside(element) || test(element)).filter((element) => !isAside(element));

const itemsOf = (box: Element): string[] =>
  box.name === 'li' ? [textSeen(box)] : outermost(box, ({ name }) => name === 'li' || name === 'tr').map(textSeen);

/** The list in the boxes whose class or id matches, as recipe plugins and hRecipe name them. */
function listNamed(page: Document, pattern: RegExp): string[] {
  const boxes = find(page, named(pattern));
  const items = boxes.flatMap(itemsOf);
  const lines = items.length > 0 ? items : boxes.flatMap(linesSeen).filter((line) => !sectionLabeled(line));
  // Some cards give an amount a box of its own, ahead of its food.
  return withoutRepeat(
    lines
      .join('\n')
      .replace(/^([\p{N}/.,– -]{1,12})\n/gmu, '$1 ')
      .split('\n')
      .filter(Boolean),
  );
}

const labels =
  (section: string) =>
  (element: Element): boolean =>
    (isHeading(element) || /^(p|strong|b|dt)$/.test(element.name)) && sectionLabeled(textSeen(element)) === section;

const elementsAfter = (element: Element | undefined): Element[] =>
  element?.parent?.children.slice(element.parent.children.indexOf(element) + 1).filter(isTag) ?? [];

/** What follows a heading such as "Ingredients", up to the next heading of its rank. */
function listUnder(page: Document, section: string): string[] {
  const [label] = find(page, labels(section));
  const lines: string[] = [];
  let hadList = false;
  for (const node of elementsAfter(label)) {
    if ((isHeading(node) && node.name <= label.name) || sectionLabeled(textSeen(node))) break;
    if (section === 'ingredients' && hadList && isSentence(node)) break;
    const items = itemsOf(node);
    hadList ||= items.length > 0;
    for (const line of items.length > 0 ? items : linesSeen(node)) lines.push(isHeading(node) ? `${line}:` : line);
  }
  return lines;
}

const isSentence = (element: Element): boolean => element.name === 'p' && /[.!]$/.test(textSeen(element));
const startsIngredients = (element: Element): boolean => named(INGREDIENTS)(element) || labels('ingredients')(element);

/** Steps with no label are the paragraphs straight after the ingredients. */
function paragraphsAfterList(page: Document): string[] {
  const after = elementsAfter(find(page, startsIngredients).at(-1)).filter(({ name }) => name !== 'ul');
  const end = after.findIndex((element) => !isSentence(element));
  return after.slice(0, end < 0 ? undefined : end).map(textSeen);
}

const firstFilled = (...lists: (() => string[])[]): string[] =>
  lists.reduce((found: string[], list) => (found.length > 0 ? found : list()), []);

/** The recipe that a page shows to its readers, in the shape of JSON-LD, for when its data is missing or has gaps. */
export function cardOf(page: Document): Keyed {
  const text = (pattern: RegExp): string => textSeen(find(page, named(pattern))[0]);
  const tag = (name: string): string => textSeen(outermost(page, (element) => element.name === name)[0]);
  return {
    name: text(TITLE) || tag('h1') || tag('title') || tag('h2'),
    recipeIngredient: firstFilled(
      () => listNamed(page, INGREDIENTS),
      () => listUnder(page, 'ingredients'),
    ),
    recipeInstructions: firstFilled(
      () => listNamed(page, STEPS),
      () => listUnder(page, 'steps'),
      () => paragraphsAfterList(page),
    ),
    recipeYield: text(/recipes?[-_]*(yield|servings)(\s|$)|(^|\s)yield(\s|$)/i).slice(0, 100),
  };
}

const isTitle = (element: Element): boolean =>
  (isHeading(element) || named(TITLE)(element)) &&
  !sectionLabeled(textSeen(element)) &&
  !/^for the |:$|^$/i.test(textSeen(element));

/** The title and the ingredients in some nodes, in page order. */
const landmarksIn = (nodes: ChildNode[]): Element[] =>
  find(new Document(nodes), (element) => startsIngredients(element) || isTitle(element));

const isLinked = (title: Element): boolean =>
  (title.parent as Element | null)?.name === 'a' || outermost(title, ({ attribs }) => 'href' in attribs).length > 0;

interface Part {
  title: Element;
  nodes: ChildNode[];
}

/** Cuts nodes before each title, and gives the pieces that list ingredients. */
function partsOf(nodes: ChildNode[], depth = 0): Part[] {
  const runs: ChildNode[][] = [[]];
  let label: Element | undefined;
  for (const node of nodes) {
    const marks = landmarksIn([node]);
    // Between "Ingredients" and the steps, a lesser heading names a group of them.
    const isGroup = label && isTag(node) && isHeading(node) && isHeading(label) && node.name > label.name;
    if (marks.length > 0 && !startsIngredients(marks[0]) && !isGroup) {
      runs.push([]);
      label = undefined;
    }
    label ??= marks.find(labels('ingredients'));
    runs[runs.length - 1].push(node);
  }
  return runs.flatMap((run) => {
    const marks = landmarksIn(run);
    const first = marks.findIndex(startsIngredients);
    if (first < 0) return [];
    const holders = run.filter(isTag).filter((node) => landmarksIn([node]).some(startsIngredients));
    const inner = holders.length === 1 && depth < GROUP_DEPTH ? partsOf(holders[0].children, depth + 1) : [];
    if (inner.length > 1) return inner;
    return first > 0 ? { title: marks[first - 1], nodes: run } : [];
  });
}

/**
 * The recipes of a page that shows several, or none if it shows one. Each has a title, and its own steps or its own
 * "Ingredients", which the groups of one recipe's list lack. Beside those, a linked title without steps is an advert.
 */
export function cardsOf(page: Document): Keyed[] {
  const parts = partsOf(page.children).map(({ title, nodes }) => {
    const part = new Document(nodes);
    const card: Keyed = { ...cardOf(part), name: textSeen(title) };
    const hasSteps = (card.recipeInstructions as string[]).length > 0;
    const isWhole = hasSteps || find(part, labels('ingredients')).length > 0;
    return { card, isWhole, hasSteps, isAdvert: isLinked(title) && !hasSteps };
  });
  const own = parts.filter(({ isAdvert }) => !isAdvert);
  // A list of specs has no method anywhere, where the groups of one recipe share theirs.
  const hasMethod =
    own.some(({ hasSteps }) => hasSteps) ||
    find(page, (element) => named(STEPS)(element) || labels('steps')(element)).length > 0;
  const areSpecs = !hasMethod && own.every(({ card }) => (card.recipeIngredient as string[]).length > 1);
  const isMany = parts.length > 1 && (areSpecs || own.every(({ isWhole }) => isWhole));
  return isMany ? own.map(({ card }) => card) : [];
}
