import type { Food } from '../../vocabulary/food.js';
import { isPlural } from '../words/line.js';
import type { Clause } from './clauses.js';
import { BORROWED, isCut, newLink, type Link, type Reading } from './link.js';
import { mentionAcross, mentionBefore, type Mention } from './mentions.js';
import { settle } from './short-names.js';

const borrowed = (mention: Mention | undefined, reading: Reading): Link | undefined =>
  mention && newLink(settle(mention.phrase.foods, reading), mention, BORROWED, true);

/** The widest food above a cut that is no mere category: lamb for a lamb chop. */
const animalOf = (cut: Food): Food | undefined =>
  [cut, ...cut.ancestors].findLast(({ traits }) => !traits.has('vague'));

/** Completes a clause with the noun of a later one: the "chicken" of "chicken or vegetable stock". */
export function linkWithNoun(clause: Clause, own: Link | undefined, donor: Clause, reading: Reading): Link | undefined {
  const { line } = reading;
  const noun = donor.mentions.at(-1);
  const last = line.tokens[clause.to - 1];
  if (!noun || (own && isPlural(line, last) && last.word.text.at(-1) !== 's')) return undefined;
  const nounFood = noun.phrase.foods[0];
  // "honey or maple syrup" and "butter or olive oil" are choices between equals.
  const areEquals =
    own && own.food.group === nounFood.group && (nounFood.group === 'fat' || own.food.roles[0] === 'sweetener');
  if (areEquals) return undefined;
  // The loin of "loin or rib lamb chops" is the lamb's, though a loin chop alone is pork.
  const animal =
    last.role === 'cut' &&
    clause.from < donor.from &&
    clause.to - clause.from === 1 &&
    nounFood.group === 'protein' &&
    noun.to - noun.from > 1
      ? animalOf(nounFood)
      : undefined;
  for (let from = Math.max(donor.from + 1, noun.from); from < noun.to; from++) {
    if (line.tokens[from - 1].word === last.word) break;
    const mention = mentionAcross(line, clause, { from, to: noun.to });
    // Only the noun is shared: "cheddar or Monterey Jack cheese" offers no cheddar jack.
    const isAlready = own && from < noun.to - 1 && own.food.group === nounFood.group;
    if (animal && mention?.phrase.food && animalOf(mention.phrase.food) !== animal) continue;
    if (mention && !isAlready && mention.from <= (own?.mention.from ?? clause.to)) return borrowed(mention, reading);
  }
  return animal && borrowed(noun, reading);
}

/** Completes a clause with the start of an earlier one: the "thighs" of "chicken breasts or thighs". */
export function linkWithModifier(clause: Clause, donor: Link, reading: Reading): Link | undefined {
  const { from, to } = donor.mention;
  if (to - from < 2 || clause.to - clause.from !== 1) return undefined;
  const [own] = clause.mentions;
  const standsAlone =
    own && own.phrase.source !== 'short' && !own.phrase.foods[0].traits.has('vague') && !isCut(reading.line, own);
  return standsAlone ? undefined : borrowed(mentionAcross(reading.line, { from, to: to - 1 }, clause), reading);
}

/** The food that is left when the first word of a clause is dropped: the "milk" of "regular or almond milk". */
export function linkPlainKind(donor: Clause, reading: Reading): Link | undefined {
  const { line } = reading;
  const noun = donor.mentions.at(-1);
  if (!noun) return undefined;
  let from = donor.from + 1;
  if (line.tokens[from].word.text === 'free' || line.tokens[from - 1].role === 'not') from++;
  return borrowed(mentionBefore(line, from, noun.to), reading);
}
