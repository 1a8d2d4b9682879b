import { DOMAINS, foldedTitle, foldedWords, type Domain, type Method } from '@montagu/core';
import CLASSICS from '../generated/classics.js';
import type { Original } from '../learning/originals.js';
import NICKNAMES from './generated/nicknames.js';

type Starter = Original & { domain: Domain; glass?: string };

let byName: Map<string, Starter[]> | undefined;

/** Under its title and its nicknames, and then under each ending of it: a Pork Banh Mi is a banh mi, and a Cuban Sandwich a Cuban. */
function index(): Map<string, Starter[]> {
  const all = DOMAINS.flatMap((domain) =>
    (CLASSICS[domain] ?? []).map(({ title, ingredients, method, glass }) => ({
      title,
      glass,
      lines: ingredients,
      method: method as Method | undefined,
      domain,
    })),
  );
  const endings = all.flatMap((classic) => {
    const words = foldedWords(classic.title.replace(/ (sandwich|cocktail)$/i, ''));
    const isPlain = !words.some((word) => word === 'and' || word === 'with' || word === 'on');
    const names = isPlain ? words.map((_, from) => words.slice(from).join('')) : [];
    return names.filter((name) => !/^(no)?\d+$/.test(name)).map((name) => [name, classic] as const);
  });
  const titles = all.flatMap((classic) =>
    [...new Set([classic.title, classic.title.replace(' No. ', ' ')]), ...(NICKNAMES[classic.title] ?? [])].map(
      (name) => [foldedTitle(name), classic] as const,
    ),
  );
  const names = new Map<string, Starter[]>();
  for (const [name, classic] of [...titles, ...endings]) names.set(name, [...(names.get(name) ?? []), classic]);
  return names;
}

/** The starter recipe that people mean by a name, of this kind of dish if one is given. */
export const classicNamed = (name: string, domain?: Domain): Starter | undefined =>
  (byName ??= index()).get(foldedTitle(name))?.find((classic) => (domain ?? classic.domain) === classic.domain);

const nicknames = new Set(Object.values(NICKNAMES).flatMap((names) => names.map((name) => foldedTitle(name))));
export const isNickname = (text: string): boolean => nicknames.has(foldedTitle(text));

/** Each name that people use, folded, with the title that it means. */
export const classicNames = (): [name: string, title: string][] =>
  [...(byName ??= index())].map(([name, [{ title }]]) => [name, title]);

/** A nickname, or a title with or without its "Sandwich". "Pulled pork" is one, but "steak" is too likely just the food. */
export const isShortForAClassic = (text: string): boolean =>
  isNickname(text) ||
  (text.includes(' ') &&
    [text, `${text} sandwich`].some((name) => foldedTitle(classicNamed(name)?.title ?? '') === foldedTitle(name)));
