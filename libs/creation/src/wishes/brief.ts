import { foldedWords, invalid, quoted } from '@montagu/core';
import { groupNamed, isProduct, leftOutBy, type KnownIngredient, type LineReader } from '@montagu/foods';
import type { Original } from '../learning/originals.js';
import { classicNamed } from './classics.js';
import { figuresIn, type Figure } from './figures.js';
import {
  allergyTo,
  CONJUNCTIONS,
  EXCEPTIONS,
  LATE_NEGATIONS,
  openingWishesOf,
  wishAgainst,
  wishNamed,
} from './lexicon.js';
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
  figures: Figure[];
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
  figures: [],
  unknown: [],
  notes: [],
});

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
  else if (kind === 'title' && classicNamed(text) && !isAboutAllergy(negation))
    brief.unknown.push(`${negation.text} ${text}`);
  else {
    const error = invalid(`"${text}" is to be left out, but is not a known food or flavor.`);
    throw refusalOf(error, [text], reader, 'Try a more common name.');
  }
}

function addWanted(brief: Brief, phrase: Phrase, before: Phrase | undefined, reader: LineReader): void {
  if (phrase.kind === 'foods') {
    brief.foods.push(...phrase.foods);
    // Whoever asks for alcohol-free gin wants none from another bottle either.
    brief.wishes.push(...openingWishesOf(phrase.text).filter(({ diets }) => diets?.includes('alcohol-free')));
  } else if (phrase.kind === 'wish') brief.wishes.push(phrase.wish);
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

/** "Chicken or turkey" is a wish for either, and no request for both. Returns whether the phrase at `at` was taken so. */
function addAlternative(brief: Brief, phrases: readonly Phrase[], at: number): boolean {
  const [first, or, second] = [phrases[at - 2] as Phrase | undefined, phrases[at - 1], phrases[at]];
  if (first?.kind !== 'foods' || or.key !== 'or' || second.kind !== 'foods') return false;
  const both = [...first.foods, ...second.foods];
  if (brief.foods.at(-1) !== both[0] || both.some(isProduct)) return false;
  brief.foods.pop();
  brief.wishes.push({ name: `${first.text} or ${second.text}`, foods: both.map(({ food }) => food.name) });
  return true;
}

/** "No cheese except feta" can't be kept to, and must not be read as "no feta". */
function refuseException(limit: string, exception: Phrase): never {
  throw invalid(
    `${quoted(limit)} is absolute, so ${quoted(exception.text)} can't follow it. Name each food to leave out instead.`,
  );
}

/** Reads a wish in plain words. */
export function readBrief(text: string, sources: BriefSources): Brief {
  const { reader } = sources;
  const { figures, rest } = figuresIn(text);
  const brief: Brief = { ...emptyBrief(), figures };
  const phrases = phrasesOf(rest, sources);
  const isFood = ({ kind, key }: Phrase): boolean =>
    kind === 'foods' || (kind === 'subject' && groupNamed(key, reader) !== undefined);
  /** The negation in force, and the last that it covered. It runs on through a list of foods, but further only by "or". */
  let open: { negation: Phrase; last?: Phrase } | undefined;
  phrases.forEach((phrase, at) => {
    brief.notes.push(...(phrase.notes ?? []));
    if (phrase.kind === 'filler') return;
    const before = phrases[at - 1] as Phrase | undefined;
    if (EXCEPTIONS.has(phrase.key)) {
      if (open?.last && isFood(open.last)) refuseException(`${open.negation.text} ${open.last.text}`, phrase);
      if (before?.kind === 'wish' && before.wish.diets) refuseException(before.text, phrase);
    }
    if (!MEANINGFUL.has(phrase.kind)) {
      open = phrase.kind === 'negation' ? { negation: phrase } : undefined;
      return;
    }
    const isOr = before?.key === 'or' || before?.key === 'nor';
    const runsOn = !open?.last || isOr || phrase.kind === 'subject' || (isFood(open.last) && isFood(phrase));
    const late = lateNegationOf(phrases, at);
    const negation = late ?? (runsOn ? open?.negation : undefined);
    if (negation) addUnwanted(brief, phrase, negation, reader);
    else if (!addAlternative(brief, phrases, at)) addWanted(brief, phrase, before, reader);
    // "Not too sweet" is one wish, but its "not" also covers an "or sour".
    const lasting = late ? undefined : (negation ?? (/^not(hing)? /.test(phrase.key) ? phrase : undefined));
    open = lasting && { negation: lasting, last: phrase };
  });
  const refusal = brief.wishes.find((wish) => wish.refusal)?.refusal;
  if (refusal) throw invalid(refusal);
  return brief;
}
