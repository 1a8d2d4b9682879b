import { foldedWords, invalid } from '@montagu/core';
import { groupNamed, leftOutBy, type KnownIngredient, type LineReader } from '@montagu/foods';
import type { Original } from '../learning/originals.js';
import { allergyTo, CONJUNCTIONS, LATE_NEGATIONS, wishAgainst, wishNamed } from './lexicon.js';
import { refusalOf, refuseIfDiet } from './misspellings.js';
import { phrasesOf, type BriefSources, type Phrase } from './phrases.js';
import type { Wish } from './wish.js';

/** What some free text asks for. */
export interface Brief {
  foods: KnownIngredient[];
  without: KnownIngredient[];
  wishes: Wish[];
  shunned: Wish[];
  originals: Original[];
  /** Each limit on one serving's energy, in kcal. */
  mostKcal: number[];
  /** The words that were not understood, as typed. */
  unknown: string[];
  notes: string[];
}

export const emptyBrief = (): Brief => ({
  foods: [],
  without: [],
  wishes: [],
  shunned: [],
  originals: [],
  mostKcal: [],
  unknown: [],
  notes: [],
});

const KCAL_LIMIT =
  /\b(?:under|below|(?:less|fewer|no more|not more) than|(?:not|nothing) over|at most|up to|max(?:imum)?) ([1-9]\d{1,3}) ?(?:kcal|cal|calorie)s?\b|\b([1-9]\d{1,3}) ?(?:kcal|cal|calorie)s? (?:or (?:less|fewer|under)|max)\b/gi;

const isAboutAllergy = ({ key }: Phrase): boolean => /allerg|intoleran/.test(key);

/** The phrase whose last word negates the one at `at`: "egg free", and also "egg and dairy free". */
function lateNegationOf(phrases: readonly Phrase[], at: number): Phrase | undefined {
  if (phrases.at(at + 1)?.kind === 'late negation') return phrases[at + 1];
  // Only allergens make such a list. "Chicken and dairy free" asks for chicken.
  let next = at;
  while (next + 2 < phrases.length && allergyTo(phrases[next].key) && phrases[next + 1].kind === 'filler') {
    const isLast = CONJUNCTIONS.has(phrases[next + 1].key);
    next += 2;
    const end = phrases.at(next + 1)?.kind === 'late negation' ? phrases[next + 1] : phrases[next];
    if (isLast && LATE_NEGATIONS.has(end.key.split(' ').at(-1)!)) return end;
  }
  return undefined;
}

/** Adds a phrase that `negation` covers. What isn't understood is refused, since it may be an allergy. */
function addUnwanted(brief: Brief, phrase: Phrase, negation: Phrase, reader: LineReader): void {
  const { kind, key, text } = phrase;
  const wish = (isAboutAllergy(negation) ? allergyTo(key) : undefined) ?? wishAgainst(key, reader.domain);
  if (wish) brief.wishes.push(wish);
  else if (phrase.kind === 'wish') brief.shunned.push(phrase.wish);
  else if (kind === 'foods' || kind === 'subject')
    brief.without.push(...leftOutBy([text], reader, (note) => brief.notes.push(note)));
  else {
    const error = invalid(`"${text}" is to be left out, but is not a known food or flavor.`);
    throw refusalOf(error, [text], reader, 'Try a more common name.');
  }
}

function addWanted(brief: Brief, phrase: Phrase, before: Phrase | undefined, reader: LineReader): void {
  if (phrase.kind === 'foods') brief.foods.push(...phrase.foods);
  else if (phrase.kind === 'wish') brief.wishes.push(phrase.wish);
  else if (phrase.kind === 'title') {
    brief.originals.push(phrase.original);
    // A riff on a Spicy Margarita is still spicy, and one on a Virgin Mary still has no alcohol.
    brief.wishes.push(
      ...foldedWords(phrase.text)
        .slice(0, -1)
        .flatMap((word) => wishNamed(word, reader.domain) ?? [])
        .filter(({ tastes, diets }) => tastes ?? diets),
    );
  } else {
    refuseIfDiet(phrase.text);
    if (before?.kind === 'unknown') brief.unknown[brief.unknown.length - 1] += ` ${phrase.text}`;
    else brief.unknown.push(phrase.text);
  }
}

const MEANINGFUL = new Set<Phrase['kind']>(['foods', 'subject', 'wish', 'title', 'unknown']);

/** Reads a wish in plain words. */
export function readBrief(text: string, sources: BriefSources): Brief {
  const { reader } = sources;
  const mostKcal = [...text.matchAll(KCAL_LIMIT)].map((found) => Number(found.at(1) ?? found[2]));
  const brief: Brief = { ...emptyBrief(), mostKcal };
  const phrases = phrasesOf(text.replace(KCAL_LIMIT, ';'), sources);
  const isFood = ({ kind, key }: Phrase): boolean =>
    kind === 'foods' || (kind === 'subject' && groupNamed(key, reader) !== undefined);
  /** The negation in force, and the last that it covered. It runs on through a list of foods, but further only by "or". */
  let open: { negation: Phrase; last?: Phrase } | undefined;
  phrases.forEach((phrase, at) => {
    brief.notes.push(...(phrase.notes ?? []));
    if (phrase.kind === 'filler') return;
    if (!MEANINGFUL.has(phrase.kind)) {
      open = phrase.kind === 'negation' ? { negation: phrase } : undefined;
      return;
    }
    const before = phrases[at - 1] as Phrase | undefined;
    const isOr = before?.key === 'or' || before?.key === 'nor';
    const runsOn = !open?.last || isOr || phrase.kind === 'subject' || (isFood(open.last) && isFood(phrase));
    const late = lateNegationOf(phrases, at);
    const negation = late ?? (runsOn ? open?.negation : undefined);
    if (negation) addUnwanted(brief, phrase, negation, reader);
    else addWanted(brief, phrase, before, reader);
    open = negation && !late ? { negation, last: phrase } : undefined;
  });
  return brief;
}
