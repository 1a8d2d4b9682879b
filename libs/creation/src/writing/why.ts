import { capitalized } from '@montagu/core';
import type { Taste } from '@montagu/foods';
import type { Candidate } from '../composing/composer.js';
import type { Choice } from '../knowledge.js';

const nameOf = ({ item }: Choice): string => item.ingredient.ownName;

/** Pairs of tastes that set each other off, the most telling first. The words suit a singular or a plural name alike. */
const CONTRASTS: readonly (readonly [Taste, Taste, (first: string, second: string) => string])[] = [
  ['sour', 'rich', (first, second) => `acid from the ${first} cuts through the ${second}`],
  ['rich', 'hot', (first, second) => `richness from the ${first} tames the heat of the ${second}`],
  ['bitter', 'sweet', (first, second) => `bitterness from the ${first} keeps the ${second} in check`],
  ['sweet', 'salty', (first, second) => `sweetness from the ${first} plays against the salt of the ${second}`],
  ['sour', 'sweet', (first, second) => `acid from the ${first} balances the ${second}`],
];

/** Says what the ingredients do for each other, from their flavors. It opens with the palette's idea, if the recipe keeps to it. */
export function whyOf({ choices, palette, riffOn }: Candidate): string {
  const parts = choices.filter(({ job }) => job !== 'bread' && job !== 'garnish');
  const most = (taste: Taste, but?: Choice): Choice | undefined =>
    parts
      .filter((part) => part !== but && part.item.flavor[taste] >= 2)
      .sort((a, b) => b.item.flavor[taste] - a.item.flavor[taste])
      .at(0);
  const contrasts = CONTRASTS.flatMap(([one, other, say]) => {
    const first = most(one);
    const second = first && most(other, first);
    return first && second ? say(nameOf(first), nameOf(second)) : [];
  });
  const echoes = parts.flatMap((first, at) =>
    parts.slice(at + 1).flatMap((second) => {
      const aroma = first.item.flavor.aromas
        .slice(0, 2)
        .find((each) => each !== 'dairy' && second.item.flavor.aromas.slice(0, 2).includes(each));
      return aroma ? `a shared ${aroma} note ties the ${nameOf(first)} to the ${nameOf(second)}` : [];
    }),
  );
  const crisp = parts.findLast(({ item, job }) => item.flavor.texture === 'crisp' && job !== 'muddled');
  const loudest = parts.toSorted((a, b) => b.item.flavor.intensity - a.item.flavor.intensity).at(0);
  const clauses = [contrasts.at(0), crisp && `crunch comes from the ${nameOf(crisp)}`, echoes.at(0), contrasts.at(1)]
    .filter(Boolean)
    .slice(0, 2);
  if (clauses.length === 0 && loudest) clauses.push(`everything else is there to set off the ${nameOf(loudest)}`);
  const strays = choices.filter(({ isListed }) => !isListed).length;
  const opening = riffOn ? `A riff on the ${riffOn.replace(/^the /i, '')}.` : strays <= 1 ? palette.idea : '';
  return `${opening} ${clauses.length > 0 ? `${capitalized(clauses.join(', and '))}.` : ''}`.trim();
}
