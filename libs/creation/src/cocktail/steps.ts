import type { StyleName } from '@montagu/dishes';
import type { Method } from '@montagu/core';
import type { Food } from '@montagu/foods';
import { perFood } from '../kinds.js';
import type { Parts } from '../rules.js';
import { listed, namesOf, withArticle } from '../wording.js';
import { SPOONED } from './lore.js';
import { bits, partOf, partsOf } from './parts.js';

export interface Glass {
  name: string;
  /** What the drink is served over, if it is. */
  ice?: string;
}

const COUPE = { name: 'coupe' };
const ROCKS = { name: 'rocks glass', ice: 'one large ice cube' };
const HIGHBALL = { name: 'highball glass', ice: 'fresh ice' };
const MUG = { name: 'mug' };
const GLASSES: Partial<Record<StyleName, Glass>> = {
  dry: { name: 'martini glass' },
  bittersweet: ROCKS,
  aperitif: { name: 'Nick and Nora glass' },
  'tall sour': { name: 'Collins glass', ice: 'fresh ice' },
  spritz: { name: 'wine glass', ice: 'fresh ice' },
  sparkling: { name: 'flute' },
  carbonated: { name: 'flute' },
  tropical: { name: 'double rocks glass', ice: 'crushed ice' },
};

const [MUDDLED, FOAM, CREAM, WINE, HOT] = (['muddled', 'foam', 'cream', 'wine', 'hot'] as const).map((part) =>
  bits(part),
);
const FIZZ = bits('bubbly', 'soda');
const APART = bits('garnish', 'ice');
/** Beyond this, a drink is too much for a coupe. */
const COUPE_ML = 215;

export function glassFor(style: StyleName, method: Method, parts: Parts, volumeMl: number): Glass {
  if (parts & HOT) return MUG;
  if (method === 'blended') return { name: 'hurricane glass' };
  const glass = GLASSES[style];
  if (glass) return glass;
  if (method === 'built' || style === 'alcohol-free' || parts & FIZZ || (volumeMl > COUPE_ML && !(parts & FOAM)))
    return HIGHBALL;
  return method === 'stirred' && !(parts & WINE) ? ROCKS : COUPE;
}

/** Asked for, but no garnish that a glass could hold. */
export const isSide = perFood((food) => partOf(food) === 'garnish' && !food.roles.includes('garnish'));
const isSpooned = perFood((food) => SPOONED.has(food));
const hasEgg = perFood((food) => food.name === 'egg' || food.parent?.name === 'egg');

export function stepsFor(
  foods: readonly Food[],
  method: Method,
  glass: Glass,
  garnish: string,
  servings: number,
): string[] {
  const muddled: Food[] = [];
  const poured: Food[] = [];
  const fizz: Food[] = [];
  for (const food of foods) {
    const parts = partsOf(food);
    if (!(parts & APART)) (parts & MUDDLED && method !== 'blended' ? muddled : parts & FIZZ ? fizz : poured).push(food);
  }
  const floated =
    glass === MUG ? poured.find((food) => partsOf(food) & CREAM && food.name.endsWith('cream')) : undefined;
  const mixed = `the ${namesOf(floated ? poured.filter((food) => food !== floated) : poured)}`;
  const each =
    servings > 1
      ? `each ${glass.name}`
      : withArticle(glass.ice || glass === MUG ? glass.name : `chilled ${glass.name}`);
  const into = `into ${each}${glass.ice ? ` over ${glass.ice}` : ''}`;
  const vessel = method === 'shaken' ? 'a shaker' : method === 'stirred' ? 'a mixing glass' : each;
  const steps = muddled.length > 0 ? [`Muddle the ${namesOf(muddled)} in ${vessel}.`] : [];
  const spooned = method === 'blended' ? undefined : poured.find(isSpooned);
  const adding = muddled.length > 0 ? `Add ${mixed}` : `Pour ${mixed} into ${vessel}`;
  const dissolving = spooned ? `, and stir until the ${spooned.name} dissolves` : '';

  if (method === 'blended')
    steps.push(`Blend ${mixed} with a cup of crushed ice a drink, until smooth.`, `Pour ${into}.`);
  else if (glass === MUG)
    steps.push(
      `Warm ${servings > 1 ? 'the mugs' : 'a mug'}.`,
      `${muddled.length > 0 ? 'Add' : 'Pour in'} ${mixed}, and stir well.`,
    );
  else if (method === 'none') steps.push(`Chill ${mixed} until ice-cold, and pour ${into}.`);
  else if (method === 'built') {
    steps.push(`${adding}${dissolving}.`);
    if (glass.ice) steps.push(fizz.length > 0 ? 'Fill with ice.' : 'Fill with ice and stir well.');
  } else {
    steps.push(`${adding}${dissolving}.`);
    if (method === 'stirred') steps.push('Fill with ice and stir for about 30 seconds, until well chilled.');
    else if (poured.some((food) => partsOf(food) & FOAM || hasEgg(food)))
      steps.push('Shake without ice to raise a foam, then add ice and shake again.');
    else steps.push('Fill with ice and shake hard for about 12 seconds.');
    steps.push(`${muddled.length > 0 ? 'Fine-strain' : 'Strain'} ${into}.`);
  }
  if (floated) steps.push(`Lightly whip the ${floated.name} and float it on top.`);
  if (fizz.length > 0) steps.push(`Top with the ${namesOf(fizz)}${glass.ice ? ', and stir once' : ''}.`);
  if (garnish) steps.push(`Garnish with ${garnish}.`);
  const sides = foods.filter(isSide);
  if (sides.length > 0)
    steps.push(
      `Serve with the ${listed(sides.map(({ name, traits }) => (traits.has('needs cooking') ? `cooked ${name}` : name)))} on the side.`,
    );
  return steps;
}
