import {
  foldedTitle,
  invalid,
  isNear,
  misspelled,
  quoted,
  reworded,
  slipsBetween,
  type Misspelling,
  type MontaguError,
} from '@montagu/core';
import type { LineReader } from '@montagu/foods';
import { classicNames } from './classics.js';
import { wishAgainst, wishNamed, wishNames } from './lexicon.js';

const SUGGESTED = 3;
/** From this length, the start of a food's name is taken to be short for it: "mozz". */
const SHORTEST_START = 4;
/** Each look-up goes through the whole vocabulary. */
const MOST_LOOKED_UP = 5;
/** No name is longer. */
const LONGEST = 100;

/** The foods, classics and wishes that some words may have been meant for. Nothing, if none is near. */
function misspellingOf(typed: string, reader: LineReader): Misspelling | undefined {
  if (typed.length > LONGEST) return undefined;
  const key = foldedTitle(typed);
  const foods = reader
    .suggest(typed, SUGGESTED)
    .flatMap(({ name, synonyms, brands }) =>
      [name, ...synonyms, ...brands].map((each) => [foldedTitle(each), name] as const),
    )
    .filter(
      ([spelling, name]) =>
        isNear(key, spelling) ||
        (key.length >= SHORTEST_START ? !name.includes(' ') && name.startsWith(key) : slipsBetween(key, name) === 1),
    );
  const others = [...classicNames(), ...wishNames()].filter(([spelling]) => spelling !== key && isNear(key, spelling));
  // "Bacon" is also short for a classic, but the food comes first.
  const near = [...foods, ...others]
    .filter(([spelling], at, all) => all.findIndex(([other]) => other === spelling) === at)
    .map(([spelling, name]) => ({ name, slips: slipsBetween(key, spelling) }))
    .sort((a, b) => a.slips - b.slips);
  // Beside a close name, a further one is noise.
  const closest = near.filter(({ slips }) => slips === near[0].slips);
  const suggestions = [...new Set(closest.map(({ name }) => name))].slice(0, SUGGESTED);
  return suggestions.length > 0 ? { typed, suggestions } : undefined;
}

export const isNearAFood = (typed: string, reader: LineReader): boolean =>
  reader.suggest(typed, SUGGESTED).some(({ name }) => isNear(foldedTitle(typed), foldedTitle(name)));

const RISKY_WORDS = 'vegan vegetarian pescatarian gluten coeliac celiac dairy lactose peanut sesame shellfish'.split(
  ' ',
);
/** The share of its letters that may be wrong in what could still be a diet. It is generous, since a miss could do harm. */
const NEAR_A_DIET = 1 / 3;

/** A word that was not understood may be passed over, but not if it looks like a diet, an allergen or an allergy. */
export function refuseIfDiet(typed: string): void {
  const key = foldedTitle(typed);
  const stem = key.replace(/f+r+e+$/, '');
  const word = RISKY_WORDS.find((each) => each[0] === key[0] && slipsBetween(stem, each) <= NEAR_A_DIET * each.length);
  const problem = `${quoted(typed)} may be a diet or an allergy, and was not understood.`;
  if (word) throw misspelled(invalid(problem), { typed, suggestions: [(wishNamed(word) ?? wishAgainst(word))!.name] });
  if (/^al+[eu]r[gj]/.test(key)) throw invalid(`${problem} Say it as "allergic to sesame".`);
}

export const misspellingsIn = (texts: readonly string[], reader: LineReader): Misspelling[] =>
  [...new Set(texts)].slice(0, MOST_LOOKED_UP).flatMap((text) => misspellingOf(text, reader) ?? []);

/** A refusal of some texts, with what the first misspelled one may mean, or else with `advice`. */
export function refusalOf(
  error: MontaguError,
  texts: readonly string[],
  reader: LineReader,
  advice: string,
): MontaguError {
  const misspelling = misspellingsIn(texts, reader).at(0);
  return misspelling ? misspelled(error, misspelling) : reworded(error, (problem) => `${problem} ${advice}`);
}
