import { isKindOf, type Food } from '../vocabulary/food.js';
import { isBare, isHouse, isStrange, splitClauses, type Clause } from './links/clauses.js';
import { isProperName } from './links/contents.js';
import { isCut } from './links/link.js';
import { findMentions, type Mention } from './links/mentions.js';
import { Cue } from './words/grammar.js';
import type { Line } from './words/line.js';

const isProduce = ({ group }: Food): boolean => group === 'vegetable' || group === 'fruit';

/** Whether names in a row are a list without its commas: "ham brie pickles", but not "walnut bread". */
function isList(line: Line, { mentions, from, to }: Clause): boolean {
  const isWhole = (mention: Mention, at: number): boolean =>
    mention.from === (at === 0 ? from : mentions[at - 1].to) &&
    (mention.phrase.source === 'name' || mention.phrase.source === 'synonym') &&
    !isCut(line, mention);
  if (mentions.length < 2 || mentions.at(-1)?.to !== to || !mentions.every(isWhole)) return false;
  const foods = mentions.map(({ phrase }) => phrase.foods[0]);
  if (foods.some((food, at) => foods.some((other, place) => place !== at && isKindOf(food, other)))) return false;
  const [first, last] = [foods[0], foods[foods.length - 1]];
  if (first.roles[0] === 'base spirit')
    return last.group === 'drink' || last.roles.includes('sour') || foods.length > 2;
  const isBody = first.roles[0] === 'filling' || first.roles[0] === 'cheese';
  if (foods.length > 2) return isBody || isProduce(last);
  return (
    (isBody || isProduce(first)) &&
    (isProduce(last) || (isBody && last.roles[0] === 'cheese' && first.group !== 'dairy'))
  );
}

/** Where a clause starts another item of a list. What was "stuffed with" something is one item. */
function startsItem({ tokens }: Line, clause: Clause): boolean {
  if (clause.isAside || isBare(clause)) return false;
  if (clause.opener !== 'with')
    return clause.opener === 'plus' || (clause.isSetOff && clause.opener !== 'example' && clause.opener !== 'warning');
  const { role, word } = tokens[clause.start - 1];
  return (
    tokens[clause.start].word.text === 'with' && role !== 'joiner' && role !== 'preparation' && word.text !== 'made'
  );
}

/** Cuts what was typed in a box at its commas, leaving "tomatoes, sliced" and "red, ripe tomatoes" whole. */
export function itemsOf(line: Line): string[] {
  const { text, tokens } = line;
  const items: string[] = [];
  let [start, end, isNamed] = [0, 0, false];
  const cut = (before: number, after: number): void => {
    items.push(text.slice(start, tokens[before].start));
    start = tokens[after].start;
  };
  for (const clause of splitClauses(line, findMentions(line, 1), 1)) {
    if (isNamed && startsItem(line, clause)) cut(tokens[end].role === 'close' ? end + 1 : end, clause.from);
    if (!clause.isAside && isList(line, clause)) for (const { from } of clause.mentions.slice(1)) cut(from, from);
    isNamed ||= !isBare(clause);
    end = clause.to;
  }
  return [...items, text.slice(start)];
}

/**
 * Whether every word of an item is understood: a name, a harmless describing word, or a maker's word on a bottle.
 * "Unicorn meat" is not, nor are "ham without mustard" and "gin for 8", which say more than a food.
 */
export function isUnderstood(line: Line): boolean {
  const { tokens } = line;
  const mentions = findMentions(line, 1);
  const main = mentions.at(-1)?.phrase;
  const hasBrand = mentions.some(({ phrase }) => phrase.brand !== undefined);
  const isMakers = (at: number, clause: Clause): boolean =>
    tokens[at + 1].role !== 'joiner' &&
    ((hasBrand && at > mentions[0].from && !clause.isAside && clause.opener === 'edge') ||
      isProperName(line, at, clause, main?.food));
  return splitClauses(line, mentions, 1).every((clause) => {
    if (clause.opener === 'for' && !(tokens[clause.from].word.cues & Cue.remark)) return false;
    for (let at = clause.from; at < clause.to; at++) {
      if (isStrange(line, at) && !isHouse(tokens[at]) && !isMakers(at, clause)) return false;
      const isRefusal = tokens[at].role === 'not' && !tokens[at].isNamed && tokens[at].word.text !== 'non';
      if (isRefusal && line.text[tokens[at].end] !== '-' && !tokens.slice(at).some(({ word }) => word.text === 'added'))
        return false;
    }
    return true;
  });
}
