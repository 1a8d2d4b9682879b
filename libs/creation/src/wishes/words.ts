import { foldedTitle, foldedWords, invalid, notFound, type Domain } from '@montagu/core';
import { builtInVocabulary, guessDomain, LineReader, type KnownIngredient } from '@montagu/foods';
import CLASSICS from '../generated/classics.js';
import type { Original } from '../learning/originals.js';
import type { CreationRequest } from '../request.js';
import { readBrief, type Brief, type BriefSources } from './brief.js';
import { NEGATIONS, wishNamed } from './lexicon.js';

/** All that a request's words ask for. `foods` came in a wish, where any kind will do. */
export interface Words extends Brief {
  seeds: KnownIngredient[];
}

const isWishful = ({ wishes, shunned, originals, without }: Brief): boolean =>
  wishes.length + shunned.length + originals.length + without.length > 0;

const quoted = (text: string): string => JSON.stringify(text.slice(0, 100));

/** Reads `seeds`, `brief` and `like`. A seed that isn't just foods is read as a brief, so that one box serves for both. */
export function readWords(
  { seeds = [], brief, like }: Pick<CreationRequest, 'seeds' | 'brief' | 'like'>,
  sources: BriefSources,
): Words {
  const { reader, originalNamed } = sources;
  const words: Words = {
    seeds: [],
    foods: [],
    without: [],
    wishes: [],
    shunned: [],
    originals: [],
    unknown: [],
    notes: [],
  };
  const add = (read: Brief): void => {
    for (const key of Object.keys(read) as (keyof Brief)[]) (words[key] as unknown[]).push(...read[key]);
  };
  for (const text of seeds) {
    const notes: string[] = [];
    const foods = reader.tryNamed(text, (note) => notes.push(note));
    const isTheFood =
      foods?.length === 1 && notes.length === 0 && foldedTitle(foods[0].food.name) === foldedTitle(text);
    const mayWish =
      foldedWords(text).some((word) => wishNamed(word) ?? NEGATIONS.has(word)) ||
      notes.length > 0 ||
      (foods?.length === 1 && originalNamed(text));
    const read = isTheFood || (foods && !mayWish) ? undefined : readBrief(text, sources);
    if (read && isWishful(read) && !(foods && read.unknown.length > 0)) add(read);
    else if (foods) (words.seeds.push(...foods), words.notes.push(...notes));
    else if (read && read.foods.length > 0 && read.unknown.length === 0) add(read);
    else reader.named([text]);
  }
  if (brief?.trim()) {
    const read = readBrief(brief, sources);
    if (!isWishful(read) && read.foods.length === 0 && read.unknown.length > 0) {
      throw invalid(
        `Nothing in ${quoted(brief)} was understood. Try foods, a recipe's name, or words such as smoky, Korean, autumn or vegan.`,
      );
    }
    add(read);
  }
  if (like?.trim()) {
    const original = originalNamed(like.trim());
    const read = original ? undefined : readBrief(`like ${like}`, sources);
    if (read?.originals.length === 0)
      throw notFound(`Neither the collection nor the classics have a recipe called ${quoted(like)} to riff on.`);
    if (read) add(read);
    else words.originals.unshift(original!);
  }
  return words;
}

let classics: Map<string, Original & { domain: Domain }> | undefined;
let builtIn: LineReader | undefined;

/** The kind of dish that a request's words are about, for one that names no collection. Nothing, if they don't say. */
export function domainOfWords(
  request: Pick<CreationRequest, 'seeds' | 'keep' | 'only' | 'brief' | 'like' | 'style'>,
): Domain | undefined {
  classics ??= new Map(
    Object.entries(CLASSICS).flatMap(([domain, recipes]) =>
      recipes.map(
        ({ title, ingredients }) =>
          [foldedTitle(title), { title, lines: ingredients, domain: domain as Domain }] as const,
      ),
    ),
  );
  const originalNamed = (title: string): Original | undefined => classics!.get(foldedTitle(title));
  const { seeds, foods, wishes, originals } = readWords(request, {
    reader: (builtIn ??= new LineReader(builtInVocabulary())),
    originalNamed,
  });
  const named = [...originals.map(({ title }) => classics!.get(foldedTitle(title))!), ...wishes];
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
