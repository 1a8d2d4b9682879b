import { foldedTitle, foldedWords, isNear, quoted } from '@montagu/core';
import { groupNamed, isAmong, type KnownIngredient, type LineReader } from '@montagu/foods';
import type { Original } from '../learning/originals.js';
import { classicNamed, classicNames, isNickname } from './classics.js';
import {
  CONJUNCTIONS,
  CONSENTS,
  FILLERS,
  keyOf,
  LATE_NEGATIONS,
  NEGATIONS,
  openingWishesOf,
  respelled,
  RIFF_CUES,
  TURNS,
  wishAgainst,
  wishNamed,
} from './lexicon.js';
import type { Wish } from './wish.js';

export interface BriefSources {
  reader: LineReader;
  originalNamed: (title: string) => Original | undefined;
}

const LONGEST_PHRASE = 6;
const LONGEST_TITLE = 3;
/** These are foods, though each is the plural of a wish. */
const PLURAL_FOODS = /^(veggies|greens|dates|bitters)$/i;
const FAMILIES = /^(sour|fizz|highball|spritz|cooler|punch|toddy)$/;
const WORD = /[\p{L}\p{N}\p{M}'’&%]+(?:\.\d+|-less\b)?|[,;.!?:\n]/gu;

/** What some words mean. A `subject`, such as "gluten", means something only with a negation. */
type Reading = { notes?: string[] } & (
  | { kind: 'wish'; wish: Wish }
  | { kind: 'foods'; foods: KnownIngredient[] }
  | { kind: 'title'; original: Original }
  | { kind: 'subject' | 'negation' | 'late negation' | 'cue' | 'turn' | 'consent' | 'filler' | 'stop' | 'unknown' }
);

/** `key` has any misspelling put right. */
export type BriefPhrase = Reading & { text: string; key: string };

const GRAMMAR = [
  ['negation', NEGATIONS],
  ['late negation', LATE_NEGATIONS],
  ['cue', RIFF_CUES],
  ['turn', TURNS],
  ['consent', CONSENTS],
  ['filler', CONJUNCTIONS],
  ['filler', FILLERS],
] as const;

const grammarOf = (key: string): (typeof GRAMMAR)[number][0] | undefined =>
  GRAMMAR.find(([, words]) => words.has(key))?.[0];

/** "Baileys lime" is two things. Spirits do come in any flavor, so "Absolut vanilla" is one. */
export function isBottleAndFood(read: KnownIngredient, reader: LineReader): boolean {
  const { brand, food, madeFrom, ownName, prep, product } = read;
  if (!brand || madeFrom.length === 0 || (prep ?? product) || !isAmong(['liqueur'], food)) return false;
  return madeFrom.some((flavor) => flavor === reader.tryNamed(ownName.split(' ').at(-1)!)?.[0].food);
}

/** These describe a product, and ask nothing of the rest of the recipe. */
const LABELS = /\b(free range|(cage|fat) free|non ?fat)\b/g;

/** Whether some words hold a negation, a late one or a turn, so that they say more than one name. */
function steers(key: string): boolean {
  const words = key.replace(LABELS, '').split(' ');
  return words.some((_, from) =>
    [1, 2, 3].some((length) => {
      const part = words.slice(from, from + length).join(' ');
      return NEGATIONS.has(part) || LATE_NEGATIONS.has(part) || ['for', 'over', 'instead'].includes(part);
    }),
  );
}

/** Whether a food is sold as what the words say: "gluten-free bread" and "Coke Zero" are, but not "gluten-free chicken". */
function isSoldAs(key: string, { food, prep, product }: KnownIngredient, reader: LineReader): boolean {
  const names = [food.name, ...food.synonyms, ...food.brands, prep?.title ?? '', product?.name ?? ''];
  if (names.some((name) => keyOf(name) === key)) return true;
  const [, lacked, rest] = /^(\w+) free (.+)/.exec(key) ?? [];
  return Boolean(rest && wishAgainst(lacked) && reader.tryNamed(rest)?.[0].food !== food);
}

const isFilling = ({ food }: KnownIngredient): boolean => ['filling', 'cheese'].includes(food.roles[0]);

/** One food. "Sweet vermouth" is, but "spicy chicken" is a wish and a food, since its first word changes nothing. */
function foodsIn(words: string[], text: string, reader: LineReader): (Reading & { kind: 'foods' }) | undefined {
  const notes: string[] = [];
  const foods = reader.tryNamed(text, (note) => notes.push(note));
  if (foods?.length !== 1) return undefined;
  // "Low abv aperitivo" asks for a weak drink, and not for a weak bottle.
  if (openingWishesOf(text).some(({ abv, name }) => abv && name.startsWith('low'))) return undefined;
  // A "bitter aperitif" is a kind of drink before it is a kind of bottle.
  if (words.length > 1 && foods[0].food.children.length > 0 && words.every((word) => wishNamed(keyOf(word))))
    return undefined;
  if (isBottleAndFood(foods[0], reader)) return undefined;
  const whole = keyOf(text);
  // A chicken wrap has chicken in it, where a spinach wrap is only green.
  const isFilled = foods[0].food.roles[0] === 'bread' && reader.tryNamed(words.slice(0, -1).join(' '))?.some(isFilling);
  if (words.length > 1 && isFilled && !isSoldAs(whole, foods[0], reader)) return undefined;
  // A bare number is no bottle, though it may be part of one's name.
  if (!/\p{L}/u.test(text) && !isSoldAs(whole, foods[0], reader)) return undefined;
  if (words.length > 1 && steers(whole) && !isSoldAs(whole, foods[0], reader)) return undefined;
  const isIdle = (at: number): boolean => {
    const key = keyOf(words[at]);
    if (key === 'free' || key === 'non') return false;
    if (key.endsWith(' less')) return true;
    if (!wishNamed(key) && !grammarOf(key)) return false;
    // The "brown" of brown butter bourbon is no wish for a dark drink.
    if (foods[0].madeFrom.some(({ name }) => keyOf(name) === keyOf(words.slice(at, at + 2).join(' ')))) return false;
    // Kosher salt and kosher dills are a shape and a style.
    if (key === 'kosher' && isAmong(['salt', 'pickle'], foods[0].food)) return false;
    const { food, brand, prep, product } = foods[0];
    const rest = reader.tryNamed(words.toSpliced(at, 1).join(' '))?.[0];
    if (rest?.food !== food) return false;
    // A kitchen's "smoky mezcal" is its one bottle all the same, so only the words of its name are part of it.
    const own = prep?.title ?? product?.name;
    if (own) return !foldedWords(own).includes(key);
    // A "Midori sour" is a drink, though "Tanqueray dry" is a bottle.
    return !brand || wishNamed(key)?.diets !== undefined || (at === words.length - 1 && FAMILIES.test(key));
  };
  return words.length > 1 && words.some((_, at) => isIdle(at)) ? undefined : { kind: 'foods', foods, notes };
}

/** Whether words that read as a food are really a dish: a "tuna melt" or a "margarita", but not "roast chicken". */
function namesADish(words: string[], { food, brand, prep }: KnownIngredient, reader: LineReader): boolean {
  if (brand ?? prep) return false;
  if (isAmong(['cocktail mix'], food)) return words.at(-1) !== 'mix';
  const isItsName = [food.name, ...food.synonyms].some((name) => foldedTitle(name) === foldedTitle(words.join(' ')));
  if (isItsName || words.length === 1) return false;
  return food.traits.has('vague') || reader.tryNamed(words.slice(0, -1).join(' '))?.[0].food === food;
}

/** Whether some words are the whole title of a classic, and not also a food's name, as "pulled pork" is. */
function isClassicTitle(words: readonly string[], reader: LineReader): boolean {
  const text = words.join(' ');
  const classic = text && classicNamed(text);
  if (!classic || foldedTitle(classic.title) !== foldedTitle(text)) return false;
  const read = reader.tryNamed(text)?.[0];
  return !read || (words.length > 1 && !isSoldAs(keyOf(text), read, reader));
}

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
    const isMisread = read && (takesFromAClassic(from, to) || endsInADish(from, to, read.foods[0]));
    const foods = isMisread && !isSoldAs(key, read.foods[0], reader) ? undefined : read;
    const isSubject = !known && Boolean(wishAgainst(key) ?? (steers(key) ? undefined : groupNamed(text, reader)));
    // An "expresso martini" has another spelling of one of its foods.
    const inUsualWords = span.map((_, at) => spelledAt(from + at)).join(' ');
    const original = originalNamed(text) ?? (to - from > 1 && !foods ? originalNamed(inUsualWords) : undefined);
    const isRiff =
      isCued ||
      (isNickname(text) && asFoods[from - 1] !== undefined) ||
      keys[to] === 'style' ||
      (keys[to] === 'but' && (/^an?$/.test(keys[from - 1]) || !(known ?? foods)));
    // Any word is the title of something in a large collection, so without a cue a title must have no better reading.
    const isList = key.includes(' and ') && reader.tryNamed(text) !== undefined;
    const isInFull =
      [text, inUsualWords].map((each) => foldedTitle(each)).includes(foldedTitle(original?.title ?? '')) ||
      isNickname(text);
    const isWholeTitle = to - from > 1 && !isList && isInFull;
    const isTitle = foods
      ? namesADish(span, foods.foods[0], reader)
      : !known && !isSubject && (span.some((_, at) => !isKnownWord(from + at)) || isWholeTitle);
    if (original && (isRiff || isTitle)) return { kind: 'title', original, text, key };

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
    const meant = span.some((_, at) => isStrange(from + at)) ? nearTitle(from, to, isRiff) : undefined;
    return meant && { kind: 'title', original: meant, notes: readAs(meant.title), text, key };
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
