import { isKindOf } from '../../vocabulary/food.js';
import { Cue } from '../words/grammar.js';
import { isHyphenated, isPlural, type Line, type Span } from '../words/line.js';
import { added, NONE } from './short-lists.js';
import { phraseBefore, type Phrase } from './trie.js';

/** A place where a line names a food. */
export interface Mention extends Span {
  readonly phrase: Phrase;
}

/** How many describing words may stand inside a name: "black pitted Greek olives". */
const MOST_SKIPPED = 3;

/** Across a gap, a name can only grow more specific: "almond flavored milk" is no almond milk. */
const narrows = (longer: Phrase, shorter: Phrase | undefined): boolean =>
  !shorter || shorter.source === 'short' || isKindOf(longer.foods[0], shorter.foods[0]);

/** The longest name that `ending` makes with the tokens before `start`, back to `from` at most. It ends at `to`. */
export function lengthen(
  { tokens }: Line,
  ending: Phrase,
  from: number,
  start: number,
  to: number,
): Mention | undefined {
  let phrase = ending;
  let found = phrase.food && phrase;
  let first = start;
  let skipped = 0;
  for (let at = start - 1; at >= from && phrase.beforeBits; at--) {
    const { word } = tokens[at];
    const longer = phraseBefore(phrase, word);
    if (longer) {
      phrase = longer;
      if (!longer.food || (skipped > 0 && !narrows(longer, found))) continue;
      found = longer;
      first = at;
    } else if (!(word.cues & Cue.inName) || (word.role !== 'comma' && ++skipped > MOST_SKIPPED)) {
      break;
    }
  }
  return found && { phrase: found, from: first, to };
}

/** The longest name that ends just before `to`, and starts no earlier than `from`. */
export function mentionBefore(line: Line, from: number, to: number): Mention | undefined {
  const { ending } = line.tokens[to - 1].word;
  return ending && to > from ? lengthen(line, ending, from, to - 1, to) : undefined;
}

/** The name that the end of `first` makes with all of `second`: "chicken" and "stock". Its span is its part of `first`. */
export function mentionAcross(line: Line, first: Span, second: Span): Mention | undefined {
  const { tokens } = line;
  let { ending } = tokens[second.to - 1].word;
  for (let at = second.to - 2; ending && at >= second.from; at--) ending = phraseBefore(ending, tokens[at].word);
  const joined = ending && phraseBefore(ending, tokens[first.to - 1].word);
  return joined && lengthen(line, joined, first.from, first.to - 1, first.to);
}

/** "egg-free", "no nuts": the line says that this is not there. */
export function isDenied({ tokens, cues }: Line, from: number, to: number): boolean {
  if (tokens[from - 1].role === 'not') return true;
  return (cues & Cue.claim) !== 0 && tokens[to].word.text === 'free' && tokens[to + 1].word.text !== 'range';
}

const isPrefix = (line: Line, at: number): boolean =>
  line.tokens[at].role === 'not' && (line.tokens[at].word.text === 'non' || isHyphenated(line, line.tokens[at]));

/** Where two names overlap, the earlier may be the better for both: "butter lettuce" and "lettuce leaves". */
function widen(line: Line, from: number, mention: Mention): Mention {
  const { food, source } = mention.phrase;
  if (source === 'own' || !food) return mention;
  for (let to = mention.to - 1; to > mention.from; to--) {
    const rival = mentionBefore(line, from, to);
    if (!rival?.phrase.food || rival.from >= mention.from || rival.phrase.source === 'short') continue;
    const isCutOf =
      source !== 'name' &&
      mention.to - mention.from === 2 &&
      line.tokens[to].role === 'cut' &&
      rival.phrase.food.group === food.group;
    if (isCutOf || isKindOf(rival.phrase.food, food)) return { phrase: rival.phrase, from: rival.from, to: mention.to };
  }
  return mention;
}

/** The name that ends just before `to`, in its final extent. */
function settledMention(line: Line, from: number, to: number): Mention | undefined {
  const mention = mentionBefore(line, from, to);
  if (!mention || to - mention.from === 1) return mention;
  // "non-vegan cheese" denies one word, not the cheese.
  if (isPrefix(line, mention.from - 1)) return mentionBefore(line, mention.from + 1, to);
  return line.tokens[mention.from - 1].word.afterBits ? widen(line, from, mention) : mention;
}

/** A short name that is an ordinary word only describes, in a row of such words: "crisp, juicy apples". */
const isAdjective = (line: Line, { phrase, from, to }: Mention): boolean =>
  phrase.source === 'short' &&
  line.tokens[from].role === 'plain' &&
  !isPlural(line, line.tokens[to - 1]) &&
  line.tokens[to + 1].role === 'plain' &&
  !line.tokens[to + 1].isNamed;

/** The names from token `from` on, in order, each as long as it can be. Marks their tokens, which must be unmarked. */
export function findMentions(line: Line, from: number): readonly Mention[] {
  const { tokens } = line;
  let mentions: Mention[] = NONE;
  for (let to = tokens.length - 1; to > from; to--) {
    const mention = tokens[to - 1].word.ending && settledMention(line, from, to);
    if (!mention) continue;
    to = mention.from + 1;
    if (isDenied(line, mention.from, mention.to)) continue;
    if (tokens[mention.to].role === 'comma' && isAdjective(line, mention)) continue;
    for (let at = mention.from; at < mention.to; at++) {
      tokens[at].isNamed = true;
      tokens[at].nameGoesOn = at < mention.to - 1;
    }
    mentions = added(mentions, mention);
  }
  return mentions.length > 1 ? mentions.reverse() : mentions;
}
