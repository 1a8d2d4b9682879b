import type { Food } from '../../vocabulary/food.js';
import { isCapitalized, isPlural, type Line } from '../words/line.js';
import type { Clause } from './clauses.js';
import type { Reading } from './link.js';
import { lengthen, type Mention } from './mentions.js';

/** Whether a name after a drink's brand can be its flavor, unlike those of "Guinness cheddar" and "Luxardo cherries". */
function isFlavor(line: Line, { phrase, from, to }: Mention): boolean {
  const { group, roles, name } = phrase.foods[0];
  if (isPlural(line, line.tokens[to - 1]) || name.endsWith('sauce')) return false;
  if (group === 'fruit' || group === 'vegetable') return true;
  if (group === 'seasoning') return roles[0] !== 'spread';
  return (
    to - from === 1 &&
    (group === 'sweet' ||
      phrase.foods[0].ancestors.some(({ name }) => name === 'nut') ||
      name === 'coffee' ||
      name === 'espresso')
  );
}

/** Whether a clause ends the name of a flavored bottle: the ginger of "Whitley Neill Rhubarb & Ginger". */
export function isSecondFlavor(line: Line, bottle: Clause, { mentions, from, to, opener, isSetOff }: Clause): boolean {
  const [brand, flavor] = bottle.mentions;
  if (opener !== 'and' || isSetOff || bottle.mentions.length !== 2 || brand.phrase.nouns.length === 0) return false;
  return mentions[0]?.from === from && mentions[0].to === to && isFlavor(line, flavor) && isFlavor(line, mentions[0]);
}

/** The nearest "flavored whiskey" or "flavored rum" above a food. */
const flavored = (food: Food): Food | undefined =>
  [food, ...food.ancestors]
    .flatMap(({ name, children }) => children.filter((kind) => kind.name === `flavored ${name}`))
    .at(0);

/**
 * The bottle that a brand makes with the words after it, which leave out what the maker is known for: "Gordon's Sloe"
 * is sloe gin, "Monin Vanilla" a syrup, and "Jameson Lime" a flavored whiskey.
 */
export function bottleNamed(
  { line, unit }: Reading,
  clause: Clause,
  brand: Mention,
): { food: Food; mention: Mention } | undefined {
  const { tokens } = line;
  const rest = clause.mentions.filter(({ from }) => from >= brand.to);
  const [food] = brand.phrase.foods;
  // All that such a maker sells is free of alcohol, whatever it is named after: "Lyre's American Malt".
  if (food.group === 'drink' && food.roles[0] === 'base spirit') return { food, mention: { ...brand, to: clause.to } };
  if (rest.some(({ phrase }) => phrase.food?.group === 'alcohol' && phrase.source !== 'short')) return undefined;
  let { to } = clause;
  while (
    to > brand.to &&
    !tokens[to - 1].isNamed &&
    ['unit', 'number', 'filler', 'preparation', 'joiner'].includes(tokens[to - 1].role)
  )
    to--;
  if (to === brand.to) return undefined;
  for (const noun of brand.phrase.nouns) {
    const kind = lengthen(line, noun, brand.to, to, to);
    if (
      kind?.phrase.food &&
      kind.from < to &&
      kind.phrase.food !== noun.food &&
      rest.every(({ from }) => from >= kind.from || rest.length === 1)
    )
      return {
        food: kind.phrase.food,
        mention: { ...kind, from: rest.length > 0 && rest[0].to <= kind.from ? kind.from : brand.from },
      };
  }
  if (rest.length === 0 || !rest.every((mention) => isFlavor(line, mention))) return undefined;
  // A brand may also be the start of another name: "St George's mushrooms", "Archer Farms™ dill".
  const isWeighed = unit?.kind === 'weight' && unit.name !== 'ounce';
  if (isWeighed || (clause.isStrange && (line.text.includes('™') || !isCapitalized(line, tokens[to - 1]))))
    return undefined;
  return { food: flavored(food) ?? food, mention: brand };
}
