import { foldedTitle, invalid, misspelled, MontaguError, notFound, quoted, type Domain } from '@montagu/core';
import {
  builtInVocabulary,
  forbiddenBy,
  guessDomain,
  LineReader,
  possibleContentsOf,
  type KnownIngredient,
} from '@montagu/foods';
import type { CreationRequest } from '../request.js';
import { emptyBrief, isWishful, readBrief, readSeed, type Brief } from './brief.js';
import { classicNamed } from './classics.js';
import { isTwoThings, namesADrink } from './food-phrases.js';
import { openingWishesOf } from './lexicon.js';
import { misspellingsIn, refusalOf } from './misspellings.js';
import type { BriefSources } from './phrases.js';

/** All that a request's words ask for. `foods` came in a wish, where any kind will do. */
export interface Words extends Brief {
  seeds: KnownIngredient[];
}

const setsLimits = ({ wishes, without }: Brief): boolean =>
  without.length > 0 || wishes.some(({ diets, allergens }) => diets ?? allergens);

/** What reads as foods stays so, even if it makes no sense as a brief, unless it may speak of a diet. */
function briefIn(text: string, isFoods: boolean, sources: BriefSources): Brief | undefined {
  try {
    return readSeed(text, sources);
  } catch (error) {
    if (isFoods && error instanceof MontaguError && !/allerg|intoleran|\bfree\b/i.test(text)) return undefined;
    throw error;
  }
}

const isLooselySaid = (foods: readonly KnownIngredient[], read: Brief): boolean =>
  read.unknown.length === 0 &&
  read.foods.length === foods.length &&
  foods.some(({ food, ownName }) => (foods.length > 1 && food.traits.has('vague')) || /^left ?over /i.test(ownName));

/** The reader's own refusal suggests only foods, and a seed may also be a classic or a wish. */
function refuseSeed(text: string, unknown: readonly string[], reader: LineReader): void {
  const classic = classicNamed(text);
  if (classic && classic.domain !== reader.domain)
    throw notFound(`${classic.title} is a ${classic.domain}. Ask a ${classic.domain} collection for it.`);
  const misspelling = misspellingsIn([...unknown, text.trim()], reader).at(0);
  if (misspelling) throw misspelled(notFound(`${quoted(misspelling.typed)} is not a known food.`), misspelling);
  const stranger = unknown.at(0) ?? text.trim();
  try {
    reader.named([text]);
  } catch (error) {
    // Its suggestions are any that it can find, and none of them was close.
    if (!(error instanceof MontaguError) || error.code !== 'NOT_FOUND') throw error;
    throw notFound(
      `${quoted(stranger)} is not a known food or wish. Try a more common name, or add it to the collection’s vocabulary.`,
    );
  }
}

/**
 * Whoever sees gluten-free bread takes the sandwich to be so. The diet in a product's name holds for the whole recipe,
 * unless more was asked for that may break it, and then the answer says so.
 */
function extendDiets(words: Words, isOpen: boolean): void {
  const asked = [...words.seeds, ...words.foods];
  for (const { name, ownName } of asked) {
    const wish = openingWishesOf(name).find(({ diets, note, without }) => diets && !note && !without);
    if (!wish || words.wishes.includes(wish)) continue;
    // A roll that was only wished for can be one that suits.
    const fixed = asked.filter((each) => words.seeds.includes(each) || each.food.roles[0] !== 'bread');
    if (isOpen && !(possibleContentsOf(fixed) & forbiddenBy(wish.diets!))) words.wishes.push(wish);
    else
      words.notes.push(
        `${quoted(ownName)} does not make the rest ${wish.name}. For that, add "${wish.name}" by itself.`,
      );
  }
}

/** Reads `seeds`, `brief` and `like`. A seed that isn't just foods is read as a brief, so that one box serves for both. */
export function readWords(
  {
    seeds = [],
    brief,
    like,
    keep = [],
    only = [],
  }: Pick<CreationRequest, 'seeds' | 'brief' | 'like' | 'keep' | 'only'>,
  sources: BriefSources,
): Words {
  const { reader, originalNamed } = sources;
  const words: Words = { seeds: [], ...emptyBrief() };
  const add = (read: Partial<Words>): void => {
    for (const key of Object.keys(read) as (keyof Words)[]) (words[key] as unknown[]).push(...read[key]!);
  };
  for (const text of seeds) {
    const notes: string[] = [];
    const foods = reader.tryNamed(text, (note) => notes.push(note));
    const isTheFood =
      foods?.length === 1 &&
      notes.length === 0 &&
      foldedTitle(foods[0].food.name) === foldedTitle(text) &&
      !namesADrink(text, foods[0], reader);
    // "No-salt butter" is butter, and not a wish for none.
    const read =
      isTheFood || (foods && /\bno-(salt|sugar|fat)\b/i.test(text))
        ? undefined
        : briefIn(text, foods !== undefined, sources);
    if (read && isWishful(read) && (setsLimits(read) || !foods || read.unknown.length === 0)) add(read);
    // The cheese of "cheese and pickle" is any cheese, and leftover turkey is turkey.
    else if (foods && read && isLooselySaid(foods, read)) add(read);
    // "Brie and cranberry" are two foods, even where a line of those words would point to the kitchen's dish.
    else if (foods && foods.length > 1 && read?.foods.length === foods.length && originalNamed(text))
      add({ seeds: read.foods, notes });
    else if (foods && !(read?.unknown.length === 0 && foods.length === 1 && isTwoThings(text.trim(), foods[0], reader)))
      add({ seeds: foods, notes });
    // "Campari, but not a Negroni" is served, and told that only the food was understood.
    else if (read && read.foods.length > 0 && read.unknown.every((words) => /^not /i.test(words))) add(read);
    else refuseSeed(text, read?.unknown ?? [], reader);
  }
  if (brief?.trim()) {
    const read = readBrief(brief, sources);
    if (!isWishful(read) && read.foods.length === 0 && read.unknown.length > 0) {
      const advice = "Try foods, a recipe's name, or words such as smoky, Korean, autumn or vegan.";
      throw refusalOf(invalid(`Nothing in ${quoted(brief)} was understood.`), read.unknown, reader, advice);
    }
    add(read);
  }
  if (like?.trim()) {
    const original = originalNamed(like.trim());
    const read = original ? undefined : readBrief(`like ${like}`, sources);
    if (read?.originals.length === 0) {
      const error = notFound(
        `Neither the collection nor the classics have a recipe called ${quoted(like)} to riff on.`,
      );
      throw refusalOf(error, [like.trim()], reader, 'Give its title in full.');
    }
    if (read) add(read);
    else words.originals.unshift(original!);
  }
  extendDiets(words, keep.length + only.length + words.originals.length === 0);
  return words;
}

let builtIn: LineReader | undefined;

/** The kind of dish that a request's words are about, for one that names no collection. Nothing, if they don't say. */
export function domainOfWords(
  request: Pick<CreationRequest, 'seeds' | 'keep' | 'only' | 'brief' | 'like' | 'style'>,
): Domain | undefined {
  const { seeds, foods, wishes, originals } = readWords(request, {
    reader: (builtIn ??= new LineReader(builtInVocabulary())),
    originalNamed: classicNamed,
  });
  const named = [...originals.map(({ title }) => classicNamed(title)!), ...wishes];
  const texts = [
    ...[...seeds, ...foods].map(({ ownName }) => ownName),
    ...(request.keep ?? []),
    ...(request.only ?? []),
  ];
  return (
    named.find(({ domain }) => domain)?.domain ??
    guessDomain(texts) ??
    (request.style || wishes.some(({ styles }) => styles) ? 'cocktail' : undefined)
  );
}

/** What the words were taken to mean, for the answer. Nothing, if they were only seeds. */
export function understoodIn({ seeds, foods, without, wishes, shunned, originals, figures }: Words): string[] {
  if (figures.length + foods.length + without.length + wishes.length + shunned.length + originals.length === 0)
    return [];
  return [
    ...originals.map(({ title }) => `like ${title}`),
    ...[...seeds, ...foods].map(({ ownName }) => `with ${ownName}`),
    ...new Set(wishes.map(({ name }) => name)),
    ...shunned.map(({ name }) => `not ${name}`),
    ...new Set(without.map(({ ownName }) => `no ${ownName}`)),
    ...figures.map(({ name }) => name),
  ];
}
