import { isBare } from './links/clauses.js';
import type { Term } from './links/terms.js';
import { Cue } from './words/grammar.js';
import { textOf, type Line, type Span, type Token } from './words/line.js';

/** Whether a word belongs to the amount or the preparation rather than to the name. */
const isTrimmed = ({ role, isNamed, word }: Token): boolean =>
  !isNamed &&
  (role === 'size' ||
    role === 'preparation' ||
    role === 'filler' ||
    role === 'number' ||
    word.unit !== undefined ||
    ((word.cues & Cue.remark) !== 0 && word.text === 'proof'));

/** The words that name a term's food: its clause, less "large" and "finely chopped" at either end. */
export function nameSpanOf({ tokens }: Line, { clause, modifiers }: Term): Span {
  const first = (modifiers.length > 0 && modifiers.find((modifier) => !isBare(modifier))) || clause;
  let { from } = first;
  let { to } = clause;
  while (from < to && isTrimmed(tokens[from])) from++;
  if (from === to) return clause;
  const named = Math.max(from + 1, clause.mentions.length > 0 ? clause.mentions[clause.mentions.length - 1].to : 0);
  for (let at = to - 1; at >= named; at--)
    if (tokens[at].role === 'preparation' || (at === to - 1 && isTrimmed(tokens[at]))) to = at;
  return { from, to };
}

export function nameOf(line: Line, { from, to }: Span): string {
  const text = textOf(line, from, to);
  return line.cues & Cue.folded ? text.toLowerCase() : text;
}

const joined = (text: string | undefined, gap: string, more: string): string => (text ? text + gap + more : more);

/** The preparation before and after the name, and every remark. */
export function noteOf(
  line: Line,
  terms: readonly Term[],
  { clause, modifiers }: Term,
  name: Span,
): string | undefined {
  const { tokens } = line;

  let note: string | undefined;
  let from = (modifiers.length > 0 ? modifiers[0] : clause).from;
  while (from < name.from && tokens[from].role !== 'preparation') from++;
  let to = name.from;
  while (to > from && tokens[to - 1].role !== 'preparation') to--;
  if (from < to) note = textOf(line, from, to);
  if (tokens[name.to].role === 'preparation' && name.to < clause.to)
    note = joined(note, ', ', textOf(line, name.to, clause.to));
  for (const { notes } of terms) {
    for (let at = 0; at < notes.length; at++) {
      const { start, to: end, isSetOff } = notes[at];
      note = joined(note, isSetOff || at === 0 ? ', ' : ' ', textOf(line, start, end));
    }
  }
  return note;
}
