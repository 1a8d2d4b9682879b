import type { Ingredient } from '../ingredient.js';
import { isStrange } from './links/clauses.js';
import { KEPT } from './links/link.js';
import { findMentions } from './links/mentions.js';
import type { Phrases } from './links/phrases.js';
import { spellingOf } from './words/characters.js';
import { Cue } from './words/grammar.js';
import type { Word } from './words/lexicon.js';
import { newToken, withTokens, type Line, type Token } from './words/line.js';
import { pluralOf } from './words/plurals.js';

/** A line with its misspelled words corrected. */
export interface Respelling {
  readonly line: Line;
  readonly changes: readonly { written: string; right: string }[];
}

const TRADEMARK = /[®™]/;

const withWord = (tokens: readonly Token[], at: number, word: Word): Token[] =>
  tokens.with(at, newToken(word, tokens[at].start, tokens[at].end, word.value));

/** Whether a word, put at `at`, makes one name with a neighbor. */
function completesName(line: Line, tokens: readonly Token[], at: number, word: Word): boolean {
  const tried = withTokens(line, withWord(tokens, at, word));
  return findMentions(tried, 1).some(({ from, to }) => from <= at && at < to && to - from > 1);
}

/**
 * Corrects the strange words of a line that has been read. A word by itself must be long and have no rival. Beside
 * another, a short one will do, if it completes a name: "bel pepper".
 */
export function respell(line: Line, { speller }: Phrases): Respelling | undefined {
  // A maker's own copy has odd words, but they are meant.
  if (line.cues & Cue.odd && TRADEMARK.test(line.text)) return undefined;
  const strange: number[] = [];
  for (let at = 1; at < line.tokens.length - 1; at++) {
    if (line.tokens[at].role === 'foreign') return undefined;
    if (isStrange(line, at)) strange.push(at);
  }
  let { tokens } = line;
  const spellings = strange.map((at) => spellingOf(line.text, tokens[at].start, tokens[at].end));
  for (const [index, at] of strange.entries()) {
    const word = tokens[at].role === 'unknown' && speller.correct(spellings[index]);
    if (word) tokens = withWord(tokens, at, word);
  }
  for (const [index, at] of strange.entries()) {
    const close = speller.between(tokens[at - 1].word, spellings[index], tokens[at + 1].word);
    const fitting = close.filter((word) => completesName(line, tokens, at, word));
    if (fitting.length === 1) tokens = withWord(tokens, at, fitting[0]);
  }
  if (tokens === line.tokens) return undefined;
  const changes = strange
    .filter((at) => tokens[at].word !== line.tokens[at].word)
    .map((at) => ({ written: line.text.slice(tokens[at].start, tokens[at].end), right: tokens[at].word.text }));
  return { line: withTokens(line, tokens), changes };
}

/** A text with the corrections made in it. A capital and a plural stay. */
export function corrected(text: string, { changes }: Respelling): string {
  return text.replace(/[\p{L}\p{M}'’]+/gu, (written) => {
    const right = changes.find((change) => change.written.toLowerCase() === written.toLowerCase())?.right;
    if (!right) return written;
    const word = /[^s]s$/.test(written) ? pluralOf(right) : right;
    return written[0] === written[0].toLowerCase() ? word : word[0].toUpperCase() + word.slice(1);
  });
}

/** Whether the corrected reading finds what the first did not: another food, or a unit. */
export const isBetter = (second: readonly Ingredient[], first: readonly Ingredient[]): boolean =>
  second.some(({ food, unit, confidence, madeFrom }, at) => {
    const old = first.at(at);
    return (
      (food !== old?.food || unit !== old?.unit || madeFrom.length > (old?.madeFrom.length ?? 0)) &&
      confidence > Math.max(KEPT.strangeWord * Number(!old?.food), old?.confidence ?? 0)
    );
  });
