import type { Unit } from '../../amounts/units.js';
import type { Vocabulary } from '../../vocabulary/vocabulary.js';
import type { Line } from '../words/line.js';
import type { Clause } from './clauses.js';
import NAMES from './generated/measured-names.js';
import { newLink, type Link } from './link.js';
import { phrasesOf, TRUST } from './phrases.js';

/** The food that a unit makes of one word at the end of a clause: "2 slices thick white", "a handful of coriander". */
export function linkByUnit(
  { tokens }: Line,
  { from, to, mentions }: Clause,
  unit: Unit,
  vocabulary: Vocabulary,
): Link | undefined {
  if (!Object.hasOwn(NAMES, unit.name) || mentions.some((mention) => mention.from < to - 1)) return undefined;
  const { text } = tokens[to - 1].word;
  const food = Object.hasOwn(NAMES[unit.name], text) ? vocabulary.find(NAMES[unit.name][text]) : undefined;
  if (!food || tokens.slice(from, to - 1).some(({ role }) => role === 'unknown' || role === 'name')) return undefined;
  return newLink(
    food,
    { from: to - 1, to, phrase: phrasesOf(vocabulary).names[food.id] },
    TRUST.short,
    mentions.length === 0,
  );
}
