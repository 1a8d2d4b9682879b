import { remembered, capitalized, foldedWords } from '@montagu/core';
import type { Palette } from '@montagu/dishes';
import { pluralOf, singularOf } from '@montagu/foods';
import type { Candidate } from '../composing/composer.js';
import { flavorWordsOf, profileOf } from '../composing/profile.js';
import type { Choice } from '../knowledge.js';
import { wishNamed } from '../wishes/lexicon.js';
import { carries, type Wish } from '../wishes/wish.js';
import { clausesOfDrink, clausesOfFood, type Clause } from './clauses.js';

const promises = new WeakMap<Palette, { words: number[]; wishes: Wish[] }>();

/** Whether the recipe has each ingredient and flavor that the palette's idea mentions. */
function livesUpTo(palette: Palette, choices: readonly Choice[]): boolean {
  const promised = remembered(promises, palette, () => {
    const named = new Set([...palette.jobs.values()].flat().flatMap((item) => profileOf(item).words));
    const wishes = foldedWords(palette.idea)
      .flatMap((word) => wishNamed(word) ?? [])
      .filter(({ aromas, tastes }) => aromas ?? tastes);
    return { words: flavorWordsOf(palette.idea).filter((word) => named.has(word)), wishes };
  });
  return (
    choices.every(({ isListed }) => isListed) &&
    promised.words.every((word) => choices.some(({ profile }) => profile.words.includes(word))) &&
    promised.wishes.every((wish) => choices.some((choice) => carries(wish, choice)))
  );
}

/** A maker's name is singular however it ends, as "Hellmann's" and "Planteray 3 Stars" are. */
function isPlural(name: string): boolean {
  const head = name.replace(/ (\(|in |en |with |of ).*/, '');
  return / and /.test(head) || (/(^|[ -])\p{Ll}+$/u.test(head) && singularOf(head) !== head);
}

function said({ subject, does, object }: Clause): string {
  const name = subject.item.ingredient.ownName;
  const wording = does[((subject.profile.hash ^ (object?.profile.hash ?? 0)) >>> 0) % does.length];
  // A verb takes its s as a noun does.
  const agreeing = isPlural(name) ? wording : wording.replace(/^\w+/, pluralOf);
  return `the ${name} ${agreeing}${object ? ` the ${object.item.ingredient.ownName}` : ''}`;
}

/** Whether two clauses say different things of different ingredients. */
const isApart = (first: Clause, second: Clause): boolean =>
  first.does !== second.does &&
  ![second.subject, second.object].some((part) => part && (part === first.subject || part === first.object));

/** Says what the ingredients do for each other, from their flavors. It opens with the palette's idea, where that is true of them. */
export function whyOf({ choices, palette, riffOn }: Candidate, isDrink: boolean): string {
  const clauses = isDrink ? clausesOfDrink(choices) : clausesOfFood(choices);
  const sentence = clauses
    .slice(0, 1)
    .flatMap((first) => [first, clauses.find((other) => isApart(first, other)) ?? []].flat())
    .map(said)
    .join(', and ');
  const opening = riffOn
    ? `A riff on the ${riffOn.replace(/^the /i, '')}.`
    : livesUpTo(palette, choices)
      ? palette.idea
      : '';
  return `${opening} ${sentence && `${capitalized(sentence)}.`}`.trim();
}
