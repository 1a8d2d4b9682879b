import { foldedTitle, isNear, quoted } from '@montagu/core';
import { groupNamed, type KnownIngredient, type LineReader } from '@montagu/foods';
import type { Original } from '../learning/originals.js';
import { classicNames, isNickname, isShortForAClassic } from './classics.js';
import {
  foodsIn,
  isClassicTitle,
  isSoldAs,
  namesADish,
  onlyPourableFor,
  steers,
  withDoublesMended,
  type NamedFoods,
} from './food-phrases.js';
import { grammarOf, keyOf, NEGATIONS, openingWishesOf, respelled, wishAgainst, wishNamed } from './lexicon.js';
import type { Wish } from './wish.js';

export interface BriefSources {
  reader: LineReader;
  originalNamed: (title: string) => Original | undefined;
}

const LONGEST_PHRASE = 6;
const LONGEST_TITLE = 3;
/** These are foods, though each is the plural of a wish. */
const PLURAL_FOODS = /^(veggies|greens|dates|bitters)$/i;
const RIFF_FOLLOWS = /^(but|riff|twist|variation|with a twist)\b/;
// The full stop of "No. 2" ends no sentence.
const WORD = /\b[Nn][Oo]\.(?= ?\d)|[\p{L}\p{N}\p{M}'’&%]+(?:\.\d+|-less\b)?|[,;.!?:\n]/gu;

/** What some words mean. A `subject`, such as "gluten", means something only with a negation. */
type Reading = { notes?: string[] } & (
  | { kind: 'wish'; wish: Wish }
  | NamedFoods
  | { kind: 'title'; original: Original }
  | { kind: 'subject' | 'negation' | 'late negation' | 'cue' | 'turn' | 'consent' | 'filler' | 'stop' | 'unknown' }
);

/** `key` has any misspelling put right. */
export type BriefPhrase = Reading & { text: string; key: string };

/** A "mezcal sour" and a "vegan sour" are a kind of drink, where "sweet and sour" is a taste. */
function isASour(phrases: readonly BriefPhrase[], at: number): boolean {
  if (phrases[at].key !== 'sour' || at === 0) return false;
  const [before, after] = [phrases[at - 1], phrases.at(at + 1)];
  const isNamed = before.kind === 'foods' || (before.kind === 'wish' && before.wish.diets !== undefined);
  return isNamed && (!after || after.key === ',' || after.kind === 'turn');
}

/** Cuts a text into the longest phrases that mean something. */
export function phrasesOf(brief: string, { reader, originalNamed }: BriefSources): BriefPhrase[] {
  const tokens = [...brief.matchAll(WORD)];
  const words = tokens.map(([word]) => word);
  const keys = words.map(keyOf);
  const asFoods = words.map((word) => foodsIn([word], word, reader));
  const isListed = (at: number): boolean => Boolean(wishNamed(keys[at]) ?? grammarOf(keys[at]));
  const isKnownWord = (at: number): boolean => isListed(at) || asFoods[at] !== undefined;
  /** A word that is a food only when respelled may as well be a slip for a wish. */
  const isStrange = (at: number): boolean => !isListed(at) && asFoods[at]?.notes?.length !== 0;

  const spelledAt = (at: number): string => {
    const name = asFoods[at]?.foods[0].food.name;
    return name && isNear(keys[at], name) ? name : words[at];
  };

  /** What the lexicon makes of a key, before the word at `next`. */
  function listed(key: string, next: number): Reading | undefined {
    // "No pork" is read as a negation and its subject, which may go on: "no pork belly", "no pork or beef".
    const wish = key.startsWith('no ') ? undefined : wishNamed(key, reader.domain);
    // "Doesn't drink" is a wish, unless it goes on to say what.
    const grammar = wish && !asFoods[next] ? undefined : grammarOf(key);
    return grammar ? { kind: grammar } : wish && { kind: 'wish', wish };
  }

  /** A misspelled classic among other wishes. By itself it is refused with a suggestion, as any unknown seed is. */
  function nearTitle(from: number, to: number, isRiff: boolean): Original | undefined {
    if (!keys.some((key, at) => (at < from || at >= to) && key && !grammarOf(key))) return undefined;
    const typed = keys.slice(from, to).join('');
    const near = classicNames().find(
      ([name, title]) =>
        isNear(typed, name) && (isRiff || name === foldedTitle(title)) && to - from <= title.split(/[ -]/).length,
    );
    return near && originalNamed(near[1]);
  }

  /** A "peach whiskey sour" has no peach whiskey, and an "old fashioned twist" is no strip of peel. */
  function takesFromAClassic(from: number, to: number): boolean {
    if (keys[to - 1] === 'twist' && isClassicTitle(words.slice(from, to - 1), reader)) return true;
    for (let start = from + 1; start < to; start++) {
      for (let end = to; end <= start + LONGEST_TITLE && keys[end - 1]; end++)
        if (isClassicTitle(words.slice(start, end), reader)) return true;
    }
    return false;
  }

  /** A "tofu bao" is a bao with tofu in it, and no bun that is made of tofu. */
  const endsInADish = (from: number, to: number, { food }: KnownIngredient): boolean =>
    to - from > 1 &&
    isNickname(words[to - 1]) &&
    asFoods[to - 1]?.foods[0].food === food &&
    asFoods[to - 2] !== undefined;

  function phraseAt(from: number, to: number, isCued: boolean): BriefPhrase | undefined {
    const text = brief.slice(tokens[from].index, tokens[to - 1].index + words[to - 1].length);
    const [span, key] = [words.slice(from, to), keys.slice(from, to).join(' ')];
    const known = PLURAL_FOODS.test(text) ? undefined : listed(key, to);
    if (known && known.kind !== 'wish') return { ...known, text, key };
    // An "alcohol-free Aperol Spritz" is the drink without alcohol, and no alcohol-free Aperol.
    const cutsTitle =
      to - from > 1 &&
      keys[to] &&
      openingWishesOf(text).some(({ diets }) => diets) &&
      originalNamed(`${words[to - 1]} ${words[to]}`);
    // "Cheese other" would read as cheese, and leave half of "other than".
    const cutsNegation = to - from > 1 && keys[to] && NEGATIONS.has(`${keys[to - 1]} ${keys[to]}`);
    const read = known || cutsTitle || cutsNegation ? undefined : foodsIn(span, text, reader);
    // "Valentine's special" is no slip for a hot sauce.
    const hidesAWish = read?.notes?.length && span.length > 1 && keys.slice(from, to).some((each) => wishNamed(each));
    const isMisread = read && (hidesAWish || takesFromAClassic(from, to) || endsInADish(from, to, read.foods[0]));
    const foods = isMisread && !isSoldAs(key, read.foods[0], reader) ? undefined : read;
    const isSubject = !known && Boolean(wishAgainst(key) ?? (steers(key) ? undefined : groupNamed(text, reader)));
    // An "expresso martini" has another spelling of one of its foods.
    const inUsualWords = span.map((_, at) => spelledAt(from + at)).join(' ');
    const original =
      originalNamed(text) ??
      (to - from > 1 && (!foods || foods.notes?.length) ? originalNamed(inUsualWords) : undefined);
    const isRiff =
      isCued ||
      (isNickname(text) && asFoods[from - 1] !== undefined) ||
      (keys[to] === 'style' && !known) ||
      (keys[to] === 'but' && (/^an?$/.test(keys[from - 1]) || !(known ?? foods))) ||
      (RIFF_FOLLOWS.test(keys.slice(to).join(' ')) && isShortForAClassic(text));
    // Any word is the title of something in a large collection, so without a cue a title must have no better reading.
    const isList = key.includes(' and ') && reader.tryNamed(text) !== undefined;
    const isInFull =
      [text, inUsualWords].map((each) => foldedTitle(each)).includes(foldedTitle(original?.title ?? '')) ||
      isNickname(text);
    const isWholeTitle = to - from > 1 && !isList && isInFull;
    const isTitle = foods
      ? namesADish(span, foods.foods[0], reader) ||
        (key.includes(' ') && (isNickname(text) || isClassicTitle(span, reader)))
      : !known && !isSubject && (span.some((_, at) => !isKnownWord(from + at)) || isWholeTitle);
    if (original && (isRiff || isTitle)) return { kind: 'title', original, notes: foods?.notes, text, key };

    const exact = known ?? (foods?.notes?.length === 0 ? foods : undefined);
    if (exact) return { ...exact, text, key };
    const right = wishAgainst(key) ? key : respelled(keys.slice(from, to), (at) => isStrange(from + at));
    const readAs = (name: string): string[] => [`Read ${quoted(text)} as ${quoted(name)}.`];
    if (right) {
      const reading = listed(right, to) ?? { kind: 'subject' };
      const notes = right === key ? [] : readAs(reading.kind === 'wish' ? reading.wish.name : right);
      return { ...reading, notes, text, key: right };
    }
    if (foods ?? isSubject) return { ...(foods ?? { kind: 'subject' }), text, key };
    const isSlip = span.some((_, at) => isStrange(from + at)) && !grammarOf(keys[to - 1]);
    const meant = isSlip ? nearTitle(from, to, isRiff) : undefined;
    if (meant) return { kind: 'title', original: meant, notes: readAs(meant.title), text, key };
    const poured =
      isSlip && to - from === 1 ? (withDoublesMended(text, reader) ?? onlyPourableFor(text, reader)) : undefined;
    return poured && { ...poured, text, key };
  }

  /** "Eggless" and "cheese-less" are a food and its negation. */
  function lacking({ text, kind }: BriefPhrase): BriefPhrase[] | undefined {
    const stem = kind === 'wish' ? undefined : /^(\p{L}{3,}?)(?:-?less|free)$/iu.exec(text)?.[1];
    const food = stem && foodsIn([stem], stem, reader);
    if (!food || food.notes?.length) return undefined;
    return [
      { ...food, text: stem, key: keyOf(stem) },
      { kind: 'late negation', text: 'free', key: 'free' },
    ];
  }

  const phrases: BriefPhrase[] = [];
  for (let from = 0; from < words.length;) {
    if (!keys[from]) {
      phrases.push({ kind: words[from] === ',' ? 'filler' : 'stop', text: words[from++], key: ',' });
      continue;
    }
    const isCued = phrases.findLast(({ kind }) => kind !== 'filler')?.kind === 'cue';
    let to = from + 1;
    while (to < from + LONGEST_PHRASE && keys[to]) to++;
    let phrase: BriefPhrase | undefined;
    while (to > from && !(phrase = phraseAt(from, to, isCued))) to--;
    phrase ??= { kind: 'unknown', text: words[from], key: keys[from] };
    phrases.push(...(lacking(phrase) ?? [phrase]));
    from = Math.max(to, from + 1);
  }
  return phrases.map((phrase, at) =>
    isASour(phrases, at) ? { ...phrase, kind: 'wish', wish: wishNamed('a sour', reader.domain)! } : phrase,
  );
}
