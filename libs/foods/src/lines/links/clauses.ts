import { isNumber } from '../../amounts/quantity.js';
import { spellingOf } from '../words/characters.js';
import { Cue, type WordRole } from '../words/grammar.js';
import { isHyphenated, type Line, type Span, type Token } from '../words/line.js';
import { isDenied, type Mention } from './mentions.js';
import { added, NONE } from './short-lists.js';

/** A run of words between marks and connectives. */
export interface Clause extends Span {
  /** The connective before it; `comma` for a bare mark, and `edge` for the first. */
  opener: WordRole;
  /** Where its connective starts. */
  readonly start: number;
  /** Whether a comma or a bracket parts it from the clause before. */
  readonly isSetOff: boolean;
  readonly isAside: boolean;
  readonly mentions: readonly Mention[];
  /** Whether it has a word that might be a food we don't know. */
  readonly isStrange: boolean;
  /** Whether it says that something we don't know was done to the food. */
  readonly isTreated: boolean;
}

/** Words that tell what the word before them is: "Acme brand", "hickory smoked", "corkscrew-shaped". */
const EXPLAINING = new Set(['brand', 'smoked', 'shaped', 'size', 'sized', 'cut']);

const endsIn = (text: string, end: number, ending: string): boolean =>
  text.charCodeAt(end - 1) === ending.charCodeAt(ending.length - 1) && text.startsWith(ending, end - ending.length);

const isParticiple = (text: string, { start, end }: Token): boolean =>
  end - start > 4 && endsIn(text, end, 'ed') && !endsIn(text, end, 'eed');

/** Whether a word is an unlisted participle. It names no other food, but like "basted" it may have added one. */
export function isTreatment(line: Line, at: number): boolean {
  const token = line.tokens[at];
  if (token.isNamed || (token.word.cues & (Cue.strange | Cue.claim)) !== Cue.strange) return false;
  if (!isParticiple(line.text, token) || isDenied(line, at, at + 1)) return false;
  // What was left undone added nothing: "unpeeled".
  return spellingOf(line.text, token.start, token.start + 2) !== 'un';
}

/** Whether a word might be a food we don't know. By its ending, "hand-torn" or "skinless" only describes one. */
export function isStrange(line: Line, at: number): boolean {
  const { word, isNamed, start, end } = line.tokens[at];
  if (isNamed || !(word.cues & Cue.strange)) return false;
  const { text } = line;
  if (end - start === 1 && text[start] <= 'z') return false;
  const describes =
    end - start > 4 &&
    (isParticiple(text, line.tokens[at]) ||
      (endsIn(text, end, 'ly') && !endsIn(text, end, 'elly')) ||
      endsIn(text, end, 'less') ||
      (endsIn(text, end, 'ish') && end - start > 6 && !endsIn(text, end, 'fish')));
  return !describes && !isDenied(line, at, at + 1) && !EXPLAINING.has(line.tokens[at + 1].word.text);
}

/** "House" says that a kitchen makes the thing itself. That leaves its contents unknown, but not what it is. */
export const isHouse = ({ word }: Token): boolean => word.text === 'house';

/** The "in" of "bone-in" and the "to" of "20 to 25" connect no clauses. */
function isConnective(line: Line, at: number): boolean {
  const token = line.tokens[at];
  switch (token.role) {
    case 'or':
    case 'plus':
    case 'warning':
      return true;
    case 'filler':
      return (token.word.cues & Cue.boundary) !== 0 && line.tokens[at + 1].role === 'warning';
    case 'example':
      return line.tokens[at - 1].word.text !== 'you';
    case 'and':
    case 'with':
    case 'for':
      return (
        !isHyphenated(line, token) &&
        !(at > 1 && isHyphenated(line, line.tokens[at - 1]) && line.tokens[at - 1].end + 1 === token.start) &&
        !(isNumber(line.tokens[at - 1]) && isNumber(line.tokens[at + 1]))
      );
    default:
      return false;
  }
}

const isMark = (role: WordRole): boolean => role === 'comma' || role === 'colon' || role === 'open' || role === 'close';

/** Cuts the line from token `from` on into clauses. */
export function splitClauses(line: Line, mentions: readonly Mention[], from: number): readonly Clause[] {
  const { tokens } = line;
  let clauses: Clause[] = NONE;
  let depth = 0;
  let next = 0;
  while (next < mentions.length && mentions[next].from < from) next++;
  for (let at = from; at < tokens.length - 1;) {
    let opener: WordRole = clauses.length ? 'comma' : 'edge';
    let isSetOff = false;
    let start = at;
    for (; !tokens[at].isNamed && tokens[at].word.cues & Cue.boundary; at++) {
      const { role } = tokens[at];
      if (isMark(role)) {
        depth = Math.max(0, depth + (role === 'open' ? 1 : role === 'close' ? -1 : 0));
        isSetOff = true;
        if (start === at) start++;
      } else if (!isConnective(line, at)) break;
      // "such as" and "preferably with" give examples, but "or to taste" gives no choice, nor does "w/".
      else if (opener !== 'example' && tokens[at - 1].word.text !== 'w') opener = role;
    }
    const first = at;
    const firstMention = next;
    let strange = false;
    let treated = false;
    while (at < tokens.length - 1) {
      const token = tokens[at];
      if (token.isNamed) at = mentions[next++].to;
      else if (!(token.word.cues & (Cue.boundary | Cue.strange))) at++;
      else if (isMark(token.role) || isConnective(line, at)) break;
      else {
        strange ||= isStrange(line, at);
        treated ||= isTreatment(line, at);
        at++;
      }
    }
    if (at === first) break;
    const own =
      next === firstMention
        ? NONE
        : next - firstMention === mentions.length
          ? mentions
          : mentions.slice(firstMention, next);
    const clause = {
      opener,
      start,
      from: first,
      to: at,
      isSetOff,
      isAside: depth > 0,
      mentions: own,
      isStrange: strange,
      isTreated: treated,
    };
    clauses = added(clauses, clause);
  }
  return clauses;
}

const isPlainWord = ({ word, isNamed }: Token): boolean => isNamed || !(word.cues & Cue.boundary);

/**
 * Moves the first bracket that interrupts a name to the name's end: "chicken (or vegetable) stock" becomes
 * "chicken stock (or vegetable)". Gives nothing if there is none.
 */
export function postponeAside({ tokens }: Line, from: number): Token[] | undefined {
  let open = from;
  while (isPlainWord(tokens[open])) open++;
  if (open === from || tokens[open].role !== 'open') return undefined;
  let close = open;
  while (tokens[close].role !== 'close' && tokens[close].role !== 'edge') close++;
  if (tokens[close].role === 'edge') return undefined;
  let end = close + 1;
  while (isPlainWord(tokens[end])) end++;
  if (end === close + 1) return undefined;
  const aside = tokens.slice(open, close + 1);
  return [...tokens.slice(0, open), ...tokens.slice(close + 1, end), ...aside, ...tokens.slice(end)];
}

/** Whether a clause names nothing, known or not: "finely chopped". */
export const isBare = ({ mentions, isStrange }: Clause): boolean => mentions.length === 0 && !isStrange;
