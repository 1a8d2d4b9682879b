import { invalid, quoted } from '@montagu/core';
import { CONJUNCTIONS } from './lexicon.js';
import type { BriefPhrase } from './phrases.js';
import { needsCarrying } from './wish.js';

/** The starts of words that speak of harm or disgust, wherever they stand. */
const ALARM =
  /^(bad$|badly|awful|terrible|worst|sick|ill$|illness|swell|swol|throat|hive|rash$|itch|vomit|puk|nause|breath|hospital|ambulance|epi ?pen|anaph|react|sensitiv|avers|phobi|poison|toxic|danger|deadl|fatal|die$|death|unsafe|risk|warn|careful|beware|caution|problem|issue|trouble|doctor|medic|meds?$|migraine|headache|stomach|tummy|bloat|gross|disgust|yuck|nope|ban$|banned|forbid)/;
/** The one word after these describes something or names someone: "a wicked toastie", "my plumber". */
const DESCRIBERS = new Set(['a', 'an', 'the', 'my', 'our', 'some', 'something', 'really', 'very']);

const endsClause = (phrase?: BriefPhrase): boolean => !phrase || phrase.key === ',' || phrase.key === 'but';
const endsItem = (phrase?: BriefPhrase): boolean =>
  endsClause(phrase) || CONJUNCTIONS.has(phrase!.key) || phrase!.key === 'with';

/** Whether an unknown word's place in its clause shows that it says nothing against a food there. */
function isAside(clause: readonly BriefPhrase[], at: number): boolean {
  const before = clause.slice(0, at);
  const food = before.findLastIndex(({ kind }) => kind === 'foods');
  const since = before.slice(food + 1).map(({ key }) => key);
  // "Tequila is my kryptonite".
  if (food >= 0 && since.some((key) => key === 'is' || key === 'are')) return false;
  if (since.includes('for') || DESCRIBERS.has(since.at(-1) ?? '')) return true;
  return at > 0 && endsItem(clause[at - 1]) && endsItem(clause[at + 1]);
}

/**
 * Refuses to serve a food beside words that were not understood, since they may be a warning about it: "kiwi wrecks me".
 * `negations` has the one that covers each phrase.
 */
export function refuseWarnings(phrases: readonly BriefPhrase[], negations: readonly (BriefPhrase | undefined)[]): void {
  const isWanted = (phrase: BriefPhrase): boolean => !negations[phrases.indexOf(phrase)];
  const isEaten = (phrase: BriefPhrase): boolean =>
    phrase.kind === 'foods' ||
    phrase.kind === 'title' ||
    (phrase.kind === 'wish' ? needsCarrying(phrase.wish) : !isWanted(phrase));
  phrases.forEach((word, at) => {
    if (word.kind !== 'unknown') return;
    const from = phrases.findLastIndex((phrase, place) => place < at && endsClause(phrase)) + 1;
    const to = phrases.findIndex((phrase, place) => place > at && endsClause(phrase));
    const clause = phrases.slice(from, to < 0 ? undefined : to);
    let suspects = isAside(clause, at - from) ? [] : clause.filter(({ kind }) => kind === 'foods');
    if (ALARM.test(word.key)) {
      // "Kiwi? Hospital last time."
      const nearest = phrases.slice(0, from).findLast(isEaten) ?? phrases.find(isEaten);
      suspects = clause.some(isEaten) || !nearest ? clause.filter(isEaten) : [nearest];
    }
    const text = suspects.find(isWanted)?.text;
    if (!text) return;
    const end = clause.findIndex(({ kind }, place) => place > at - from && kind !== 'unknown');
    const unknown = clause.slice(at - from, end < 0 ? undefined : end).map((each) => each.text);
    throw invalid(
      `${quoted(unknown.join(' '))} was not understood, and may be a warning about ${quoted(text)}. Say "no ${text}" to leave it out, or drop those words to have it.`,
    );
  });
}
