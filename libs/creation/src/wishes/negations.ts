import { invalid, quoted } from '@montagu/core';
import { groupNamed, type LineReader } from '@montagu/foods';
import { allergyTo, CONJUNCTIONS, EXCEPTIONS, LATE_NEGATIONS, SWAPS } from './lexicon.js';
import type { BriefPhrase } from './phrases.js';

const MEANINGFUL = new Set<BriefPhrase['kind']>(['foods', 'subject', 'wish', 'title', 'unknown']);

export const isMeaningful = ({ kind }: BriefPhrase): boolean => MEANINGFUL.has(kind);
export const isAboutAllergy = ({ key }: BriefPhrase): boolean =>
  /allerg|intoleran|sensitiv|anaphyla|react|epipen/.test(key);
/** "Not spicy chicken" asks for chicken, and "no spicy sauce" for no sauce. */
export const isAboutQuality = ({ key }: BriefPhrase): boolean => /^(not|nothing|non|less|isnt)\b/.test(key);

const joins = (phrase?: BriefPhrase): boolean =>
  phrase?.kind === 'filler' && (phrase.key === ',' || CONJUNCTIONS.has(phrase.key));
const isMain = (phrase: BriefPhrase): boolean =>
  phrase.kind === 'foods' && ['filling', 'base spirit'].includes(phrase.foods[0].food.roles[0]);

/** The phrase whose last word negates the one at `at`: "egg free", and also "egg and dairy free". */
function lateNegationOf(phrases: readonly BriefPhrase[], at: number): BriefPhrase | undefined {
  if (phrases.at(at + 1)?.kind === 'late negation') return phrases[at + 1];
  const isAllergen = allergyTo(phrases[at].key) !== undefined;
  // "Ham, nut and sesame allergy" asks for ham.
  if (!isAllergen && isMain(phrases[at]) && phrases.at(at + 1)?.key === ',') return undefined;
  for (let next = at; ['foods', 'subject', 'unknown'].includes(phrases[next].kind) && joins(phrases[next + 1]);) {
    do next++;
    while (joins(phrases[next]));
    if (next === phrases.length) break;
    const end = phrases.at(next + 1)?.kind === 'late negation' ? phrases[next + 1] : phrases[next];
    if (phrases[next - 1].key === ',' || !LATE_NEGATIONS.has(end.key.split(' ').at(-1)!)) continue;
    // "Chicken and dairy free" asks for chicken.
    const isDiet = end.key.endsWith('free') && (end.kind === 'wish' || allergyTo(phrases[next].key));
    return isAllergen || !isDiet ? end : undefined;
  }
  return undefined;
}

/** "No cheese except feta" can't be kept to, and must not be read as "no feta". */
function refuseException(limit: string, exception: BriefPhrase): never {
  throw invalid(
    `${quoted(limit)} is absolute, so ${quoted(exception.text)} can't follow it. Name each food to leave out instead.`,
  );
}

/** Works out which negation covers each phrase. */
class Scopes {
  readonly negations: (BriefPhrase | undefined)[] = [];
  /** The negation in force, and where the last phrase that it covered is. */
  private open?: { negation: BriefPhrase; last?: number };

  constructor(
    private readonly phrases: readonly BriefPhrase[],
    private readonly reader: LineReader,
  ) {
    phrases.forEach((phrase, at) => {
      if (isMeaningful(phrase)) this.cover(at);
      else if (phrase.kind !== 'filler') this.steer(at);
      else if (phrase.key === ',' && this.isPending) this.close(at);
    });
    this.close(phrases.length);
  }

  private get isPending(): boolean {
    return this.open !== undefined && this.open.last === undefined;
  }

  private isFood({ kind, key }: BriefPhrase): boolean {
    return kind === 'foods' || (kind === 'subject' && groupNamed(key, this.reader) !== undefined);
  }

  /** Whether the words since the last covered phrase promise another: "or", "and anything". */
  private awaitsMore(at: number): boolean {
    const since = this.phrases.slice(this.open!.last! + 1, at).map(({ key }) => key);
    return /(^| )(n?or|and anything)( |$)/.test(since.join(' '));
  }

  /** A negation runs on through a list of foods, but further only by "or". */
  private runsOnTo(at: number): boolean {
    const { phrases, open } = this;
    if (open?.last === undefined || this.awaitsMore(at) || phrases[at].kind === 'subject') return true;
    const [last, phrase, after] = [phrases[open.last], phrases[at], phrases.at(at + 1)];
    if (last.kind === 'wish') return open.last === at - 1 && this.isFood(phrase) && !isAboutQuality(open.negation);
    if (last.kind === 'unknown') return true;
    // What isn't understood in such a list may be a food.
    const isItem = joins(phrases[at - 1]) && (!after || after.kind === 'stop' || joins(after));
    if (phrase.kind === 'unknown') return this.isFood(last) && isItem;
    // "No nuts, chicken please" and "no mint, gin based" start afresh.
    const isOrdered = after?.key === 'based' || (after?.key === 'please' && isMain(phrase) && !isMain(last));
    const opensWithSwap = open.negation === phrases[0] && SWAPS.has(open.negation.key);
    const isAsked = after?.key === 'instead' || ((isOrdered || opensWithSwap) && phrases[at - 1].key === ',');
    const isListed = this.isFood(last) || allergyTo(last.key) !== undefined;
    return isListed && this.isFood(phrase) && !isAsked && after?.kind !== 'consent';
  }

  private cover(at: number): void {
    const phrase = this.phrases[at];
    const late = lateNegationOf(this.phrases, at);
    const negation = (this.negations[at] = late ?? (this.runsOnTo(at) ? this.open?.negation : undefined));
    // "Not too sweet" is one wish, but its "not" also covers an "or sour".
    const lasting = late ? undefined : (negation ?? (/^not(hing)? /.test(phrase.key) ? phrase : undefined));
    this.open = lasting && { negation: lasting, last: at };
  }

  /** "A Negroni with mezcal for the gin". */
  private isSwap(at: number): boolean {
    const { phrases } = this;
    const [before, { key }, after] = [phrases[at - 1] as BriefPhrase | undefined, phrases[at], phrases.slice(at + 1)];
    const isBetweenFoods = before?.kind === 'foods' && after.find((each) => each.key !== 'the')?.kind === 'foods';
    return key === 'for' && isBetweenFoods && !this.negations[at - 1] && phrases.some(({ kind }) => kind === 'title');
  }

  private steer(at: number): void {
    const { phrases, open } = this;
    const [before, phrase] = [phrases[at - 1] as BriefPhrase | undefined, phrases[at]];
    if (EXCEPTIONS.has(phrase.key)) {
      const last = open?.last === undefined ? undefined : phrases[open.last];
      if (last && this.isFood(last)) refuseException(`${open!.negation.text} ${last.text}`, phrase);
      if (this.isPending) refuseException(open!.negation.text, phrase);
      if (before?.kind === 'wish' && before.wish.diets) refuseException(before.text, phrase);
    }
    // "Allergies: nuts" has nothing before it, and so looks ahead.
    const looksAhead = phrase.kind === 'late negation' && phrase.key !== 'free' && !this.negations.includes(phrase);
    if (phrase.kind === 'negation' || looksAhead || this.isSwap(at)) this.open = { negation: phrase };
    else if (phrase.key === 'but' && open?.negation.key === 'nothing') this.open = undefined;
    else {
      // "Don't use mayo", "nothing with nuts", "avoid: egg".
      const leadsOn = phrase.kind === 'cue' || (phrase.kind === 'turn' && phrase.key !== 'but') || phrase.text === ':';
      if (!open || !leadsOn || !(this.isPending || this.awaitsMore(at))) this.close(at);
    }
  }

  /** A negation that covered nothing explains the one before it, as in "no egg, she's allergic". Otherwise something was missed. */
  private close(at: number): void {
    const { phrases, negations } = this;
    const idle = this.isPending ? this.open!.negation : undefined;
    this.open = undefined;
    if (!idle) return;
    const last = phrases.findLastIndex(
      (phrase, place) => place < at && isMeaningful(phrase) && phrase.kind !== 'unknown',
    );
    const [said, explained] = [phrases[last] as BriefPhrase | undefined, negations[last]];
    if (!explained && !(said?.kind === 'wish' && (said.wish.diets ?? said.wish.allergens))) {
      const example = said?.kind === 'foods' ? said.text : 'sesame';
      throw invalid(`It is not clear what is to be left out. Say it as "no ${example}" or "allergic to ${example}".`);
    }
    if (!explained || !isAboutAllergy(idle)) return;
    negations.forEach((negation, place) => {
      if (negation === explained) negations[place] = idle;
    });
  }
}

/** For each phrase, the negation that covers it, if any does. */
export const negationsOf = (phrases: readonly BriefPhrase[], reader: LineReader): (BriefPhrase | undefined)[] =>
  new Scopes(phrases, reader).negations;
