import type { Ingredient } from '../ingredient.js';
import type { Food } from '../vocabulary/food.js';
import { isStrange } from './links/clauses.js';
import { isProperName } from './links/contents.js';
import type { Term } from './links/terms.js';
import { spellingOf } from './words/characters.js';
import { Cue } from './words/grammar.js';
import { textOf, type Line } from './words/line.js';

/** The brand that a term names: one of the vocabulary's, or else the unknown maker of "Rutte gin". */
export function brandOf(line: Line, { clause, modifiers, notes }: Term, food: Food): string | undefined {
  for (const { phrase } of clause.mentions) if (phrase.brand) return phrase.brand;
  for (const { opener, mentions } of notes.length + modifiers.length > 0 ? [...modifiers, ...notes] : notes) {
    const named = opener === 'comma' || opener === 'edge' ? mentions.find(({ phrase }) => phrase.brand) : undefined;
    if (named) return named.phrase.brand;
  }
  const maker =
    line.cues & Cue.maker && line.tokens.slice(clause.from, clause.to).find(({ word }) => word.cues & Cue.maker);
  if (maker) return line.text.slice(maker.start, maker.end);
  if (!clause.isStrange || food.group === 'vegetable' || food.group === 'fruit') return undefined;
  const isMaker = (at: number): boolean =>
    at < clause.to && isStrange(line, at) && isProperName(line, at, clause, food);
  for (let from = clause.from; from < clause.to; from++) {
    let to = from;
    while (isMaker(to)) to++;
    if (to > from) return textOf(line, from, to);
  }
  return undefined;
}

const folded = (brand: string): string =>
  `${brand
    .replaceAll('&', ' and ')
    .split(/[\s.-]+/)
    .filter(Boolean)
    .map((word) => spellingOf(word, 0, word.length).replace(/s$/, ''))
    .join(' ')} `;

/** Whether an ingredient is of a brand. "Havana Club" covers Havana Club 7, but not the other way around. */
export const isOfBrand = (ingredient: Pick<Ingredient, 'brand'>, brand: string): boolean =>
  ingredient.brand !== undefined && folded(ingredient.brand).startsWith(folded(brand));
