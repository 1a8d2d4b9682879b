import type { Taste } from '@montagu/foods';
import type { Choice } from '../knowledge.js';
import effects from './generated/effects.js';

/** One thing that an ingredient does, for another or for the whole. */
export interface Effect {
  readonly subject: Choice;
  /** Wordings that mean the same, each starting with a plural verb. */
  readonly does: readonly string[];
  readonly object?: Choice;
}

const has = ({ item }: Choice, taste: Taste): boolean => item.flavor[taste] >= 2;

const byStrength = (parts: readonly Choice[], of: Taste | 'intensity'): Choice[] =>
  parts.toSorted((a, b) => b.item.flavor[of] - a.item.flavor[of]);

const aromasOf = ({ item }: Choice): { noun: string; does: string }[] =>
  item.flavor.aromas.slice(0, 2).flatMap((aroma) => effects.aromas[aroma] ?? []);

/** Nearly everything shares these two. */
const isTelling = (noun: string): boolean => noun !== 'citrus' && noun !== 'green notes';

const isCalled = ({ item }: Choice, noun: string): boolean => item.ingredient.ownName.includes(noun);

function echoOf(subject: Choice, object: Choice): Effect[] {
  const shared = aromasOf(subject).find(
    ({ noun }) => isTelling(noun) && !isCalled(subject, noun) && aromasOf(object).some((other) => other.noun === noun),
  );
  return shared ? [{ subject, does: [`pick up the ${shared.noun} in`, `draw out the ${shared.noun} in`], object }] : [];
}

const leadOf = (parts: readonly Choice[]): Effect[] =>
  byStrength(parts, 'intensity').map((subject) => ({ subject, does: effects.lead }));

/** What the rest of a sandwich is there for, in this order. */
const BODY = ['main', 'substance', 'cheese', 'partner', 'creamy'];

const bodyFirst = (parts: readonly Choice[]): Choice[] => {
  const rank = ({ job }: Choice): number => (BODY.includes(job) ? BODY.indexOf(job) : BODY.length);
  return parts.toSorted((a, b) => rank(a) - rank(b));
};

/** Whether it is there for this taste. A glaze's vinegar doesn't make ham the acid, and lemon mayonnaise cuts no fat. */
function brings(part: Choice, taste: Taste): boolean {
  if (!has(part, taste) || part.job === 'main') return false;
  if (taste === 'rich') return part.item.flavor.texture === 'creamy' && part.item.flavor.hot === 0;
  if (taste === 'sour' && part.job === 'finish') return false;
  return taste !== 'sour' || (!has(part, 'rich') && part.item.flavor.sweet < (part.job === 'sharp' ? 3 : 2));
}

/** What the parts of a sandwich or a dish do, the most telling first. */
export function clausesOfFood(choices: readonly Choice[]): Effect[] {
  const parts = bodyFirst(choices.filter(({ job }) => job !== 'bread' && job !== 'seasoning'));
  const contrasts = effects.contrasts.flatMap(({ taste, against, does }): Effect[] => {
    const subject = byStrength(parts, taste).find((part) => brings(part, taste));
    const object = parts.find(
      (part) => has(part, against) && !has(part, taste) && (against === 'hot' || part.job !== 'finish'),
    );
    // Nobody speaks of the salt of salt beef, or the fat of butter.
    const isObvious = (wording: string): boolean =>
      object!.profile.food.group === 'fat'
        ? wording.includes('fat')
        : /salt/.test(wording) && /salt/i.test(object!.item.ingredient.ownName);
    const wordings = subject && object ? does.filter((wording) => !isObvious(wording)) : [];
    return wordings.length > 0 ? [{ subject: subject!, does: wordings, object }] : [];
  });
  const echoes = parts.flatMap((object, at) => parts.slice(at + 1).flatMap((subject) => echoOf(subject, object)));
  const toppings = parts.filter(({ job }) => !BODY.includes(job)).reverse();
  const crunchy = toppings.filter(
    ({ item, job }) => item.flavor.texture === 'crisp' && job !== 'sharp' && job !== 'sauce',
  );
  const leaves = toppings.filter(({ job, profile }) => job === 'fresh' && !profile.isMixed);
  const clauses = [
    ...contrasts.slice(0, 3),
    ...echoes.slice(0, 1),
    ...crunchy.map((subject) => ({ subject, does: effects.crunch })),
    ...leaves.flatMap((subject) => {
      const does = effects.leaves[subject.item.flavor.aromas[0]];
      return does ? { subject, does } : [];
    }),
    ...contrasts.slice(3),
  ];
  return clauses.length > 0 ? clauses : leadOf(parts).slice(0, 1);
}

/** These are in a drink for their flavor, where the rest sour it, lengthen it or give it body. */
const ACCENTS = ['liqueur', 'syrup', 'cordial', 'muddled', 'juice', 'second', 'coffee', 'sweet wine', 'amaro'];

/** What an accent's aroma does to the base, or to the base's own aroma: "rounds out the smoke of" the mezcal. */
function onBase({ noun, does }: { noun: string; does: string }, subject: Choice, base: Choice): string[] {
  const own = aromasOf(base).find(
    (aroma) => isTelling(aroma.noun) && aroma.noun !== noun && !isCalled(subject, aroma.noun),
  )?.noun;
  // That an apple tastes of orchard fruit is no news.
  const isNews = isTelling(noun) && !isCalled(subject, noun) && subject.profile.food.group !== 'fruit';
  return own ? [`${does} the ${own} of`, ...(isNews ? [`set ${noun} against the ${own} of`] : [])] : [does];
}

/** What the parts of a drink do, the most telling first. That acid balances sugar goes without saying. */
export function clausesOfDrink(choices: readonly Choice[]): Effect[] {
  const parts = choices.filter(({ job }) => job !== 'garnish');
  const base = parts.find(({ job }) => job !== 'muddled') ?? parts[0];
  const others = parts.filter((part) => part !== base);
  const accents = byStrength(
    others.filter(({ job }) => ACCENTS.includes(job)),
    'intensity',
  )
    // What is made for the drink is the point of it.
    .sort((a, b) => Number(b.profile.isMixed) - Number(a.profile.isMixed))
    .flatMap((subject): Effect[] => [
      ...echoOf(subject, base),
      ...aromasOf(subject).map((aroma) => ({ subject, does: onBase(aroma, subject, base), object: base })),
    ]);
  const wholes = [
    ...others.filter((part) => has(part, 'hot')).map((subject) => ({ subject, does: effects.heat })),
    ...others
      .filter((part) => part.job === 'seasoning' && has(part, 'salty'))
      .map((subject) => ({ subject, does: effects.salt })),
    ...Object.entries(effects.jobs).flatMap(([job, does]) =>
      others
        .filter((part) => part.job === job && !(job === 'dry wine' && has(part, 'sweet')))
        .map((subject) => ({ subject, does })),
    ),
  ];
  const clauses = [...accents, ...wholes];
  return clauses.length > 0 ? clauses : leadOf([base]);
}
