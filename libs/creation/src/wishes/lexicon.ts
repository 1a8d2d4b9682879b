import { DIET_WORDS, foldedTitle, foldedWords, isNear, slipsBetween, type Diet, type Domain } from '@montagu/core';
import WISHES from './generated/wishes.js';
import type { Wish } from './wish.js';

/** The form in which a phrase is looked up among the wishes and in the lists below. */
export const keyOf = (text: string): string => foldedWords(text).join(' ');
const wordsOf = (text: string): Set<string> => new Set(text.split(/,\s*/).map(keyOf));

const PHRASES = new Map(
  Object.entries(WISHES).flatMap(([name, { words = [], drink, ...meaning }]) => {
    const wish: Wish = { ...meaning, name };
    const senses = { wish, inDrink: drink ? { ...drink, name } : wish };
    return [name, ...words, ...(DIET_WORDS[name as Diet] ?? [])].map((text) => [keyOf(text), senses] as const);
  }),
);

/** They turn what follows into something to leave out. */
export const NEGATIONS =
  wordsOf(`no, not, without, w/o, nothing, never, none, isnt, unless, hold the, lose the, minus, skip, avoid, avoiding, except, except for, less, sans,
  anything but, other than, apart from, instead of, hate, dislike, not a fan of, not keen on, not into, sick of, bored of, tired of, easy on,
  dont like, doesnt like, do not like, does not like, dont want, doesnt want, do not want, dont do, doesnt do, dont drink, doesnt drink,
  dont eat, doesnt eat, do not eat, does not eat, wont eat, cant have, cant eat, cant drink, cant do, cant stand, cannot have, cannot eat,
  allergic to, allergy to, intolerant to, free of, free from, out of, leave out, swap, swap out, replace, switch, ditch, drop, remove, omit,
  doesnt contain, does not contain, doesnt have, must not contain, shouldnt have, run out of, fed up with, fed up of,
  dont, doesnt, didnt, cant, cannot, wont, mustnt, shouldnt, unable to, neither, non, zero, wo, nix, 86, exclude, excluding, barring, im off, am off, is off, hes off, shes off, gone off, staying off, lay off, ran out of,
  cut out, cutting out, gave up, given up, giving up, quit, steer clear of, stay away from, keep away from, everything but, all but, anything bar,
  everything bar, in place of, in lieu of, rather than, not big on, not a big fan of, not fond of, light on the, detest, loathe, despise, never again,
  allergic reaction to, reaction to, react to, react badly to, sensitive to, sensitivity to, intolerance to, intolerant of, anaphylactic to, epipen for,
  trouble with, problem with, issue with, aversion to, hold, wouldnt, bored with, had enough of, cut down on, cutting down on, too much, anaphylaxis`);
/** After another limit, these negations would make an exception to it. */
export const EXCEPTIONS = wordsOf('except, except for, other than, apart from, unless');
/** These leave out one food to make room for another, and set no diet. */
export const SWAPS = wordsOf('instead of, in place of, in lieu of, rather than, swap, for');
/** They do the same to what comes before. */
export const LATE_NEGATIONS = wordsOf(
  'free, allergy, allergies, intolerance, intolerant, hater, allergic, allergen, sensitivity, sensitive, excluded, omitted, avoided, banned, forbidden, hated, disliked',
);
/** They allow what comes before, without asking for it. */
export const CONSENTS = wordsOf('is fine, are fine, is ok, are ok, is okay, are okay, ok, fine');
/** They say that a recipe's title follows. */
export const RIFF_CUES = wordsOf(
  'like, riff on, twist on, take on, spin on, version of, variation on, similar to, inspired by, based on',
);
export const CONJUNCTIONS = wordsOf('and, or, nor');

/** They end a list of things to leave out. */
export const TURNS = wordsOf(
  'but, with, w, for, go with, goes with, plus, just, add, using, use, instead, love, loves, want, need, prefer, extra, more, lots of, loads of, plenty of, heavy on, give me, keep, keep the, dont forget, dont skimp on, cant get enough of, cant go wrong with, wouldnt say no to, not just, not only',
);

export const FILLERS =
  wordsOf(`a, an, the, some, something, anything, one, any, i, id, im, ive, me, my, we, our, us, it, its, that, thats, this, is, are, be, am,
  he, she, hes, shes, his, her, they, their, them, someone, somebody, people, who, friend, guest, customer, regular, mum, mom, dad, wife, husband,
  to, of, in, on, at, as, from, up, by, about, after, before, while, when, if, all, do, get, go, going, eat, eating, drinking, serve, having,
  please, thanks, make, give, would, fancy a, feel, feeling, feel like, craving, in the mood for, can, could, you, have, got, has,
  very, really, quite, bit, little, slightly, too, so, super, overly, proper, properly, real, seriously, nice and, dead, well, much,
  kind, kinda, sort, style, ish, vibe, mood, flavor, flavour, flavored, flavoured, note, taste, tasting, thing, stuff, food, option, twist, riff,
  nice, good, great, better, best, perfect, lovely, tasty, yummy, delicious, new, recipe, idea, special, signature, modern, than, glass, menu, list, based, made, maybe, version, variation,
  tonight, today, evening, night, day, afternoon, time, weather, season, weekend, friendly, suitable, diet, forward, full of, packed with,
  something like, lot, load, plenty, hint, touch, splash, inspired, also, still, yet, pretty, rather, think, dont mind, though, either, ideally, what, whats, how, should, there, use up, leftover, left over,
  half a, alternative, drinker, lover, fan, nan, gran, granny, grandma, grandad, grandpa, partner, boyfriend, girlfriend, mate, family, bomb, tomorrow,
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, served,
  him, son, daughter, sister, brother, boss, colleague, client, person, table, hes got, theyre, was, were, had, been, will, must, does, did, able to,
  put, include, contain, containing, tolerate, digest, handle, allowed, everything, whatever, because, as long as, only, always, ever, even, else,
  pls, plz, thx, thank you, cheers, hi, hello, sorry, at all, whatsoever, anymore, any more, again, right now, strictly, absolutely, definitely, totally,
  dont know, dont care, not sure, not fussy, no idea, why not, cant decide, cant wait, day off, drop of, kill for, stand, make sure, may, mine, both, which, trying, staying, alert, last time`);

const COMPARATIVE =
  /^([a-z]{3,}ier|(fresh|rich|crisp|sharp|smooth|soft|mild|warm|cold|dark|long|bright|cheap|quick)er)$/;

/** Some words mean another thing of a drink: a crisp one isn't crunchy. */
export function wishNamed(key: string, domain?: Domain): Wish | undefined {
  // "Crunchier" and "fresher" are "crunchy" and "fresh".
  const senses =
    PHRASES.get(key) ?? (COMPARATIVE.test(key) ? PHRASES.get(key.replace(/ier$/, 'y').replace(/er$/, '')) : undefined);
  return domain === 'cocktail' ? senses?.inDrink : senses?.wish;
}

/** The wishes that a longer name opens with, as "alcohol-free gin" does. */
export function openingWishesOf(text: string): Wish[] {
  const words = foldedWords(text);
  return words.flatMap((_, at) => wishNamed(words.slice(0, at).join(' '), 'cocktail') ?? []);
}

/** The wish that "no" makes of a word, where that is more than leaving out a food: "gluten", "alcohol", "cooking". */
export const wishAgainst = (key: string, domain?: Domain): Wish | undefined => wishNamed(`no ${key}`, domain);

/** The wish to avoid an allergen, with what only may contain it. */
export const allergyTo = (key: string): Wish | undefined => wishNamed(`${key} allergy`);

/** Each way to say a wish, folded as a title is, with the wish's name. */
export const wishNames = (): [words: string, name: string][] =>
  [...PHRASES].map(([words, { wish }]) => [foldedTitle(words), wish.name]);

const SHORTEST_RESPELLED = 5;
/** A slip in a shorter negation is as likely another word. */
const SHORTEST_RESPELLED_NEGATION = 7;

const SPELLINGS = [
  'something',
  ...[...PHRASES.keys()].map((key) => key.replace(/^no /, '')),
  ...[...NEGATIONS, ...LATE_NEGATIONS].filter(({ length }) => length >= SHORTEST_RESPELLED_NEGATION),
].map((key) => ({ key, words: key.split(' ') }));

/** The key that a misspelled phrase stands for, if it has no rival. Only the words that `isStrange` may be wrong. */
export function respelled(typed: readonly string[], isStrange: (at: number) => boolean): string | undefined {
  const joined = typed.join('');
  // A shot is not short, and another number is no slip.
  if (joined.length < SHORTEST_RESPELLED || /\d/.test(joined)) return undefined;
  const near = SPELLINGS.filter(
    ({ words }) =>
      isNear(joined, words.join('')) &&
      (typed.length === 1 || typed.length === words.length) &&
      typed.every((word, at) => word === words[at] || isStrange(at)),
  )
    .map(({ key, words }) => ({ key, slips: slipsBetween(joined, words.join('')) }))
    .sort((a, b) => a.slips - b.slips);
  const meaningOf = (key: string): unknown => wishNamed(key) ?? wishAgainst(key);
  const hasRival = near.some(({ key, slips }) => slips === near[0].slips && meaningOf(key) !== meaningOf(near[0].key));
  return hasRival ? undefined : near.at(0)?.key;
}

const GRAMMAR = [
  ['negation', NEGATIONS],
  ['late negation', LATE_NEGATIONS],
  ['cue', RIFF_CUES],
  ['turn', TURNS],
  ['consent', CONSENTS],
  ['filler', CONJUNCTIONS],
  ['filler', FILLERS],
] as const;

export const grammarOf = (key: string): (typeof GRAMMAR)[number][0] | undefined =>
  GRAMMAR.find(([, words]) => words.has(key))?.[0];
