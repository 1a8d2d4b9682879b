import { listed, withArticle } from '@montagu/core';
import { isAmong, rowFor, type Food } from '@montagu/foods';
import type { Part } from '../repertoire/craft.js';
import { numberedName } from '../repertoire/prose.js';
import BAR from './balance/generated/bar.js';
import type { Formula } from './formula.js';
import HANDLING from './generated/handling.js';

/** A drink takes one egg, though the shelf says eggs, and the leaves of what it calls sprigs. */
export const nameOf = ({ item: { ingredient } }: Part): string =>
  isAmong(['egg'], ingredient.food)
    ? numberedName({ ...ingredient, quantity: 1, unit: undefined })
    : ingredient.ownName.replace(/ sprigs?$/, '');

/** All that is in the glass: each part, its lines, and what those are made from. */
export const foodsIn = (parts: readonly Part[]): Food[] =>
  parts
    .flatMap(({ item }) => [item.ingredient, ...(item.preparation?.lines ?? [])])
    .flatMap(({ food }) => [food, ...food.from]);

const the = (parts: readonly Part[]): string => `the ${listed(parts.map(nameOf))}`;

type Stage = 'rinsed' | 'muddled' | 'poured' | 'floated' | 'topped' | 'garnish';

/** Another bottle can rinse the glass in a riff, but a pinch of salt can't. */
export const takesARinsesPlace = ({ model, item }: Part): boolean =>
  model?.unit === 'rinse' && item.ingredient.food.group === 'alcohol';

/** When a part goes into its drink. */
export function stageOf(part: Part, { method, isHot }: Formula): Stage {
  const {
    job,
    model,
    item: { ingredient },
  } = part;
  if (job === 'garnish') return job;
  if (ingredient.unit === 'rinse' || ingredient.unit === 'spray' || takesARinsesPlace(part)) return 'rinsed';
  if (model?.note === 'floated' && job !== 'syrup') return 'floated';
  if (job === 'muddled') return method === 'blended' ? 'poured' : job;
  if (job === 'soda' || job === 'sparkling' || ingredient.food.traits.has('fizzy')) return 'topped';
  return isHot && job === 'cream' && ingredient.food.name.endsWith('cream') ? 'floated' : 'poured';
}

function shakingStep(poured: readonly Part[], ice: string | undefined): string {
  const hasEgg = poured.some(({ item }) => isAmong(['egg'], item.ingredient.food));
  if (hasEgg || poured.some(({ job }) => job === 'foam')) {
    const warning = hasEgg ? ' The egg stays raw, so use a pasteurized one for anyone at risk.' : '';
    return `Shake without ice for 10 seconds to raise a foam, then fill with ice and shake hard for 12 more.${warning}`;
  }
  // Crushed ice goes on diluting in the glass.
  return `Fill with ice, and shake hard for about ${ice === 'crushed ice' ? 6 : 12} seconds.`;
}

/** How to mix a saline or the like, for which the bar has no recipe of its own. */
export function makingStep({ item: { ingredient, preparation } }: Part): string | undefined {
  const { food, ownName, prep } = ingredient;
  const how = ownName === food.name && !preparation && !prep ? HANDLING.mixed[food.name] : undefined;
  return how && `For the ${ownName}: ${how}`;
}

/** How one drink is mixed. */
export function mixingSteps(parts: readonly Part[], formula: Formula, garnish: string): string[] {
  const { glass, ice, isHot } = formula;
  // What is built in a glass that takes no ice is chilled beside it.
  const isChilledApart =
    formula.method === 'built' && !ice && !isHot && parts.some((part) => stageOf(part, formula) === 'poured');
  const method = isChilledApart ? 'stirred' : formula.method;
  const [rinsed, muddled, poured, floated, topped] = ['rinsed', 'muddled', 'poured', 'floated', 'topped'].map((stage) =>
    parts.filter((part) => stageOf(part, formula) === stage),
  );
  const served = withArticle(isHot ? `warmed ${glass}` : ice ? glass : `chilled ${glass}`);
  const rim = /^a half rim of (.+)/.exec(garnish)?.[1];
  const target = rinsed.length > 0 || rim ? 'the glass' : served;
  const into = `into ${target}${ice ? ` over ${ice}` : ''}`;
  const vessel = method === 'shaken' ? 'a shaker' : method === 'stirred' ? 'a mixing glass' : target;
  const spooned = poured.find(({ item }) => isAmong(HANDLING.spooned, item.ingredient.food));
  const dissolving = spooned ? `, and stir to dissolve ${the([spooned])}` : '';
  const pouring = poured.length > 1 ? `Combine ${the(poured)} in ${vessel}` : `Pour ${the(poured)} into ${vessel}`;
  const isPureed = poured.length > 0 && muddled.some(({ item }) => isAmong(BAR.pulpy, item.ingredient.food));
  const foams = poured.filter(({ job }) => job === 'foam');
  const blending = `Blend ${the([...muddled, ...poured.filter((part) => !foams.includes(part))])} until smooth, and pour into ${vessel}${foams.length > 0 ? ` with ${the(foams)}` : ''}.`;
  const adding = isPureed ? blending : `${muddled.length > 0 ? `Add ${the(poured)}` : pouring}${dissolving}.`;
  // Shaking leaves chips of ice, which would show in a drink that has none.
  const isFine = !isPureed && (muddled.length > 0 || (method === 'shaken' && !ice));
  const straining = `${isFine ? 'Fine-strain' : 'Strain'} ${into}.`;
  const churning = ice === 'crushed ice' ? ', churn until the outside frosts, and heap on more' : ', and stir well';
  const lukewarm = poured.filter((part) => part.job === 'hot' && !/^(hot|boiling) /i.test(nameOf(part)));
  const isSpoonful = poured.every(({ job }) => ['syrup', 'bitters', 'seasoning'].includes(job));
  const mixing = {
    blended: [`Blend ${the(poured)} with about the same weight of crushed ice, until smooth.`, `Pour ${into}.`],
    none: isHot
      ? [lukewarm.length > 0 && `Heat ${the(lukewarm)} until steaming.`, adding, 'Stir well.']
      : [isSpoonful ? `Put ${the(poured)} ${into}.` : `Chill ${the(poured)} until ice-cold, and pour ${into}.`],
    built: [
      poured.length > 0 && adding,
      `Fill ${poured.length + muddled.length > 0 ? '' : `${target} `}with ${ice?.replace('fresh ', '') ?? 'ice'}${topped.length > 0 ? '' : churning}.`,
    ],
    stirred: [
      adding,
      `Fill with ice, and stir for about ${isChilledApart ? 10 : 30} seconds, until well chilled.`,
      straining,
    ],
    shaken: [adding, shakingStep(poured, ice), straining],
  };
  // Leaves that are torn turn bitter.
  const isLeafy = muddled.every(({ item }) => item.flavor.texture === 'leafy');
  return [
    rim && `Wet half the rim of ${served} with a little of the citrus, and dip it in the ${rim}.`,
    rinsed.length > 0 && `Rinse ${served} with ${the(rinsed)}, and tip out the excess.`,
    ...parts
      .filter(({ job }) => job === 'muddled')
      .map(({ item }) =>
        rowFor(HANDLING.readying, item.ingredient.food)?.step.replace('{}', () => `the ${item.ingredient.ownName}`),
      ),
    muddled.length > 0 && !isPureed && `${isLeafy ? 'Gently muddle' : 'Muddle'} ${the(muddled)} in ${vessel}.`,
    ...mixing[method],
    topped.length > 0 && `Top with ${the(topped)}${ice ? ', and stir once' : ''}.`,
    floated.length > 0 &&
      (floated.every(({ job }) => job === 'cream')
        ? `Lightly whip ${the(floated)}, and float it on top.`
        : `Float ${the(floated)} on top, pouring over the back of a spoon.`),
    garnish &&
      !rim &&
      `Garnish with ${garnish}${garnish.endsWith(' twist') ? ', first squeezing its oils over the drink' : ''}.`,
  ].filter((step): step is string => Boolean(step));
}
