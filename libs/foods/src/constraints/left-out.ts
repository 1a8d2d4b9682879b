import { foldedTitle, isNear, quoted } from '@montagu/core';
import { pointingOf } from '../house/pointers.js';
import { plainIngredient, type KnownIngredient } from '../ingredient.js';
import { LineReader, type Note } from '../lines/line-reader.js';
import { isKindOf } from '../vocabulary/food.js';
import { isProduct } from './exclusion.js';
import GROUPS from './generated/groups.js';

const GROUP_WORDS = Object.entries(GROUPS).flatMap(([name, { words = [], foods }]) =>
  [name, ...words].map((word) => ({ word, key: foldedTitle(word), foods })),
);

/** The foods of a word such as "dairy", each under that word. Nothing, if the text is no such word. */
export function groupNamed(text: string, reader: LineReader, note?: Note): KnownIngredient[] | undefined {
  const typed = foldedTitle(text);
  const exact = GROUP_WORDS.find(({ key }) => key === typed);
  const group = exact ?? GROUP_WORDS.find(({ key }) => isNear(typed, key) && !reader.tryNamed(text));
  if (group && !exact) note?.(`Read ${quoted(text)} as ${quoted(group.word)}.`);
  return group?.foods.map((name) => ({ ...plainIngredient(reader.vocabulary.get(name)), ownName: group.word }));
}

/**
 * A line's "mayo" is the kitchen's Hellmann's, and its "onion" the red ones in stock, but "no onion" is about all of them.
 * Only a product's own name singles it out.
 */
function foodsNamed(text: string, reader: LineReader, note?: Note): KnownIngredient[] {
  const own = reader.named([text], note);
  if (!own.some((item) => isProduct(item) || item.product) || pointingOf(text)) return own;
  const plain = new LineReader(reader.vocabulary, reader.domain).tryNamed(text);
  if (!plain || plain.some(isProduct)) return own;
  const isMissed = (item: KnownIngredient): boolean => !plain.some(({ food }) => isKindOf(item.food, food));
  return [...plain, ...own.filter(isMissed)];
}

/** What some texts ask to leave out. Each respelling is told to `note`. */
export const leftOutBy = (texts: readonly string[], reader: LineReader, note?: Note): KnownIngredient[] =>
  texts
    .flatMap((text) => reader.itemsOf(text))
    .flatMap((item) => groupNamed(item, reader, note) ?? foodsNamed(item, reader, note));
