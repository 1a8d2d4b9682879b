import { isArticle, isNumber } from '../amounts/quantity.js';
import { isWarning } from './links/claims.js';
import type { Mention } from './links/mentions.js';
import { Cue } from './words/grammar.js';
import { isCapitalized, type Line, type Span } from './words/line.js';

const RULED = /^\s*(?:#+\s|([-=*_~])\1.*\1\1\s*$|\[[^\]]*\]\s*$)/;
const SECTIONS = new Set([
  'ingredient',
  'ingredients',
  'garnish',
  'garnishes',
  'topping',
  'filling',
  'assembly',
  'equipment',
  'optional',
]);

/** "For the dressing:", "## Sauce", "--- Filling ---", "To serve". */
export function isHeading({ text, tokens }: Line): boolean {
  if (tokens.length === 2) return false;
  const last = tokens[tokens.length - 2];
  const first = tokens[1];
  if (isNumber(first)) return last.role === 'colon' && !tokens.some(({ word }) => word.unit) && tokens.length <= 5;
  if (last.role === 'colon') return true;
  if (first.role === 'for' && (first.word.text === 'for' || first.word.text === 'to')) {
    // "For garnish lime wedges" and "to taste salt" go on to a food.
    if (tokens[2].word.cues & Cue.remark && last.isNamed && last !== tokens[2]) return false;
    return !tokens.some(
      (token) => token.role === 'colon' || token.role === 'comma' || token.word.unit?.kind === 'volume',
    );
  }
  if (tokens.length === 3 && !first.isNamed && SECTIONS.has(first.word.text)) return true;
  return (
    (first.start > 0 || first.role === 'comma' || first.role === 'open') && RULED.test(text) && !tokens.some(isNumber)
  );
}

/** A line that is all warning: "May contain nuts", "Allergens: milk, soy". */
export const isWarningLine = ({ tokens, cues }: Line): boolean =>
  (cues & Cue.claim) !== 0 && isWarning(tokens[tokens[1].role === 'filler' && tokens[2].role === 'warning' ? 2 : 1]);

/** The token after the number of a list's item, as in "1. 2 oz gin", or 1. */
export function afterNumbering({ text, tokens }: Line): number {
  if (!isNumber(tokens[1])) return 1;
  if (tokens[2].role === 'close') return 3;
  return isNumber(tokens[2]) && text[tokens[1].end] === '.' ? 2 : 1;
}

/** The token after a label such as "Garnish:" or "For the fish:", or 1. The "Gin:" of "Gin: 2 oz" is no label. */
export function afterLabel({ tokens }: Line, mentions: readonly Mention[]): number {
  let colon = 1;
  for (; tokens[colon].role !== 'colon'; colon++) {
    if (tokens[colon].role === 'edge' || tokens[colon].role === 'open' || isNumber(tokens[colon])) return 1;
  }
  if (isWarning(tokens[colon - 1])) return 1;
  const named = mentions.findLast(({ to }) => to <= colon);
  if ((mentions.at(-1)?.from ?? 0) < colon)
    return named || (isNumber(tokens[colon + 1]) && tokens.length - colon <= 4) ? 1 : colon + 1;
  const isLabel =
    !named || tokens[1].role === 'for' || named.phrase.foods[0].traits.has('vague') || isNumber(tokens[colon + 1]);
  return isLabel ? colon + 1 : 1;
}

/** The parts of "juice and zest of 2 limes", and the token after the "of". */
export function readParts({ tokens }: Line, from: number): { parts: Span[]; end: number } | undefined {
  let parts: Span[] | undefined;
  for (let at = from; ; at++) {
    const { word, role, nameGoesOn } = tokens[at];
    if (word.cues & Cue.part && !nameGoesOn) (parts ??= []).push({ from: at, to: at + 1 });
    else if (parts && (word.text === 'of' || word.text === 'from')) return { parts, end: at + 1 };
    else if (parts && isNumber(tokens[at])) return { parts, end: at };
    else if (
      role !== 'preparation' &&
      role !== 'and' &&
      role !== 'plain' &&
      word.text !== 'the' &&
      !isArticle(tokens[at])
    )
      return undefined;
  }
}

const OF = new Set(['de', 'di', 'du']);

/** "2 tasses de farine", "200 g di burro": a word that English shares is then no evidence. */
export function isForeign(line: Line, afterAmount: number): boolean {
  const token = line.tokens[afterAmount];
  if (token.isNamed || token.role !== 'name') return token.role === 'foreign' && !token.isNamed;
  return afterAmount > 1 && OF.has(token.word.text) && !isCapitalized(line, token);
}
