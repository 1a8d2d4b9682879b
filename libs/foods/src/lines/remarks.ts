import type { Food } from '../vocabulary/food.js';
import { isNumber } from '../amounts/quantity.js';
import { Cue } from './words/grammar.js';
import type { Line } from './words/line.js';

/** What a line says about its use, wherever it says so. */
export interface Remarks {
  optional: boolean;
  garnish: boolean;
  /** Where it states a percentage or a proof, or 0. */
  strengthAt: number;
}

const WISHES = new Set('desired required liked wanted using needed necessary available you preferred'.split(' '));

const NO_REMARKS: Remarks = { optional: false, garnish: false, strengthAt: 0 };

export function remarksOf({ tokens, cues }: Line): Remarks {
  if (!(cues & Cue.remark)) return NO_REMARKS;
  const remarks = { optional: false, garnish: false, strengthAt: 0 };
  // What follows "plus more" is about the extra alone.
  let isExtra = false;
  for (let at = 1; at < tokens.length - 1; at++) {
    const { word, role, isNamed } = tokens[at];
    if (role === 'plus') isExtra = !isNumber(tokens[at + 1]) || at > 3;
    if (isNamed || (role !== 'filler' && !(word.cues & Cue.remark))) continue;
    const before = tokens[at - 1];
    switch (word.text) {
      case 'more':
        isExtra = true;
        break;
      case 'optional':
      case 'optionally':
        remarks.optional ||= !isExtra;
        break;
      case 'garnish':
      case 'garnishes':
      case 'garnishing':
      case 'decorate':
      case 'decorating':
      case 'decoration':
      case 'dust':
      case 'rim':
        remarks.garnish ||= !isExtra;
        break;
      case 'taste':
        remarks.garnish ||= !isExtra && before.word.text === 'to' && tokens[at - 2].role !== 'or';
        break;
      case '%':
      case 'proof':
        if (before.value !== undefined) remarks.strengthAt ||= at;
        break;
      default:
        // "peeled if desired" is a choice of preparation.
        if (before.word.text === 'if' && WISHES.has(word.text))
          remarks.optional ||= !isExtra && !followsPreparation(tokens, at - 1);
        else if (word.text === 'added') remarks.optional ||= at > 2 && tokens[at - 2].word.text === 'may';
        else if (FINISHES.has(word.text)) remarks.garnish ||= !isExtra && (before.role === 'for' || at === 1);
    }
  }
  return remarks;
}

const FINISHES = new Set(['serve', 'serving', 'topping', 'dusting', 'sprinkling', 'drizzling']);

const followsPreparation = (tokens: Line['tokens'], at: number): boolean => tokens[at - 1].role === 'preparation';

/** The strength in percent that the line states. The 2% of milk is fat, and the 100% of agave is purity. */
export function strengthOf({ tokens }: Line, at: number, food: Food | undefined): number | undefined {
  if (at === 0) return undefined;
  const isProof = tokens[at].word.text === 'proof';
  const percent = (tokens[at - 1].value ?? 0) / (isProof ? 2 : 1);
  const next = tokens[at + 1];
  const isSaid =
    isProof || ['abv', 'alc', 'alcohol', 'vol'].includes(next.word.text) || tokens[at - 2].word.text === 'abv';
  const isLikely =
    food?.group === 'alcohol' && !(next.isNamed && tokens[at + 2].isNamed && !next.nameGoesOn) && percent <= 96;
  return percent <= 100 && (isSaid || isLikely) ? percent : undefined;
}
