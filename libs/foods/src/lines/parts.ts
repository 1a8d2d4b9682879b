import { isSqueezed, juiceYieldOf } from '../amounts/juice.js';
import { zestOf } from '../amounts/trimmings.js';
import type { Ingredient } from '../ingredient.js';
import type { Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import { mentionAcross } from './links/mentions.js';
import type { Term } from './links/terms.js';
import type { Line, Span } from './words/line.js';

const SIZES = new Map(Object.entries({ small: 0.75, large: 1.25, big: 1.25 }));

function juiceIn(fruit: Food, { tokens }: Line): number | undefined {
  const usual = juiceYieldOf(fruit);
  return usual && Math.round(usual * (tokens.map(({ word }) => SIZES.get(word.text)).find(Boolean) ?? 1));
}

function asPart(whole: Ingredient, food: Food, line: Line): Ingredient {
  const juice = whole.food && food.name.endsWith('juice') && !whole.unit && juiceIn(whole.food, line);
  const zest = whole.food && food.name.endsWith('peel') && whole.quantity && !whole.unit && zestOf(whole.food);
  return {
    ...whole,
    food,
    size: juice ? { quantity: juice, unit: 'milliliter' } : zest ? { quantity: zest, unit: 'gram' } : whole.size,
    name: food.name,
    ownName: food.name,
    composition: food.composition,
    strength: food.composition && 'usual',
  };
}

/** The juice of a fruit, or of the nearest fruit that it is a kind of. */
const juiceOf = (fruit: Food, vocabulary: Vocabulary): Food | undefined =>
  [fruit, ...fruit.ancestors].map(({ name }) => vocabulary.find(`${name} juice`)).find(Boolean);

/** Turns the fruit of "juice and zest of 2 limes" into its parts. */
export function partsOfFruit(
  whole: Ingredient,
  { link }: Term,
  parts: readonly Span[],
  line: Line,
  vocabulary: Vocabulary,
): Ingredient[] {
  const found = parts.flatMap((part) => {
    const isJuice = line.tokens[part.from].word.text === 'juice' && link?.food.group === 'fruit';
    const named = link && mentionAcross(line, link.mention, part)?.phrase.food;
    const food = named ?? (isJuice ? juiceOf(link.food, vocabulary) : undefined);
    return food ? asPart(whole, food, line) : [];
  });
  return found.length > 0 ? found : [whole];
}

const JUICED = /\b(juiced|juice only|(?<!lightly )squeezed$)|[,(] ?(the |for )?juice( of)?\)?$/i;
const ALSO_USED = /\b(zest|rind|peel|grated|half|one|plus|slic|wedge|or\b)/i;

/** "1 lime, juiced" is its juice. Fruit that is zested or sliced as well stays whole. */
export function juiced(fruit: Ingredient, { link }: Term, line: Line, vocabulary: Vocabulary): Ingredient {
  const { unit, note = '' } = fruit;
  const food = link?.mention.phrase.food;
  if (
    !food ||
    unit ||
    fruit.alternatives.length > 0 ||
    !isSqueezed(food) ||
    !JUICED.test(line.text) ||
    ALSO_USED.test(note)
  )
    return fruit;
  const juice = juiceOf(food, vocabulary);
  return juice ? { ...asPart({ ...fruit, food }, juice, line), quantity: fruit.quantity ?? 1 } : fruit;
}
