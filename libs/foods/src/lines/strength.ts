import type { Ingredient } from '../ingredient.js';
import { isKindOf, type Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import type { Clause } from './links/clauses.js';
import type { Mention } from './links/mentions.js';
import type { Term } from './links/terms.js';
import { Cue } from './words/grammar.js';
import type { Line, Token } from './words/line.js';

/** The alcohol in percent, and where that figure comes from. */
export interface Strength {
  readonly abv: number;
  readonly source: NonNullable<Ingredient['strength']>;
}

/** Words after a brand that still mean its standard bottle. */
const STANDARD = new Set('original classic dry straight year yr old yo blended organic'.split(' '));
/** An age up to this is a maker's youngest, which is the one listed. */
const YOUNGEST = 12;
const BONDED = /\b(bonded|bib|bottled[- ]in[- ]bond)\b/i;
const UNCUT = /\b(cask|barrel)[- ](strength|proof)\b/i;
const ZERO = /(?<!brut |dosage )\b(zero|cero)\b(?![- ](sugar|dosage|carb|cal))|\bdealcoholi[sz]ed\b|\bna\b/i;

const says = (line: Line, words: RegExp): boolean => (line.cues & Cue.strength) !== 0 && words.test(line.text);

const isStandard = ({ role, word, value }: Token): boolean =>
  role === 'unit' ||
  role === 'filler' ||
  role === 'preparation' ||
  STANDARD.has(word.text) ||
  (value ?? Infinity) <= YOUNGEST;

/** The listed strength of the bottle that a mention names, unless the words after it name another of the maker's. */
function listed({ tokens }: Line, clause: Clause, { phrase, to }: Mention, food: Food): number | undefined {
  const { abv, food: bottled } = phrase;
  if (abv === undefined || !bottled) return undefined;
  // "El Tesoro Blanco" is as strong as El Tesoro. A flavor or a navy strength is another bottle.
  const isAlike =
    isKindOf(food, bottled) &&
    food.composition?.abv === bottled.composition?.abv &&
    food.from.length === bottled.from.length;
  const isExplained = (at: number): boolean =>
    isStandard(tokens[at]) ||
    clause.mentions.some(
      (other) => other.from <= at && at < other.to && other.phrase.foods.some(({ group }) => group === 'alcohol'),
    );
  for (let at = to; at < clause.to; at++) if (!isExplained(at)) return undefined;
  return isAlike ? abv : undefined;
}

/** The 114 of "Old Ezra 114". */
const proofIn = ({ tokens }: Line, { from, to }: Clause): number | undefined =>
  tokens.slice(from + 1, to).find(({ value = 0, isNamed }) => !isNamed && value >= 80 && value <= 160)?.value;

/** Whether a line's words say that a drink has no alcohol: "Gordon's 0.0", "Peroni Zero", "NA beer". */
export function saysZero(line: Line, { clause }: Term): boolean {
  for (let at = clause.from; at < clause.to; at++) {
    const { value, word, isNamed } = line.tokens[at];
    if (!isNamed && (value === 0 || (word.cues & Cue.strength && says(line, ZERO)))) return true;
  }
  return false;
}

/** The strength of a drink by its label: a listed bottle, a proof after the brand, or a legal term. */
export function labeledStrength(
  line: Line,
  { clause, notes }: Term,
  food: Food,
  brand: string | undefined,
): Strength | undefined {
  for (const span of notes.length > 0 && notes[0].opener === 'comma' ? [notes[0], clause] : [clause]) {
    for (let at = span.mentions.length - 1; at >= 0; at--) {
      const abv = listed(line, span, span.mentions[at], food);
      if (abv !== undefined && !says(line, BONDED)) return { abv, source: 'bottle' };
    }
  }
  if (food.roles[0] !== 'base spirit' || food.group !== 'alcohol') return undefined;
  const proof = brand && proofIn(line, clause);
  if (proof) return { abv: proof / 2, source: 'stated' };
  if (says(line, BONDED)) return { abv: 50, source: 'bottle' };
  return says(line, UNCUT) ? { abv: 58, source: 'usual' } : undefined;
}

/** The alcohol-free drink that stands for this one: a gin's, or failing that a spirit's. */
export function alcoholFreeKind(food: Food, vocabulary: Vocabulary): Food | undefined {
  const names = [food, ...food.ancestors].map(({ name }) => name);
  const isAperitif = names.some((name) => ['bitter aperitif', 'amaro', 'vermouth', 'aperitif wine'].includes(name));
  return (isAperitif ? ['aperitif'] : names).map((name) => vocabulary.find(`alcohol-free ${name}`)).find(Boolean);
}
