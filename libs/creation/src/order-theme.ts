import { impossible, invalid } from '@montagu/core';
import { DISHES } from '@montagu/dishes';
import { isAmong, isKnown, type Constraints, type Ingredient, type LineReader } from '@montagu/foods';
import { restated, themeOf, type Theme } from './composing/themes.js';
import type { Knowledge } from './knowledge.js';
import type { Original } from './learning/originals.js';
import type { Wish } from './wishes/wish.js';

/** Whether it is ruled out and nothing should take its place, as when a melt is to have no cheese, or no butter for its griddle. */
function isIrreplaceable(
  ingredient: Ingredient,
  { form }: Theme,
  constraints: Constraints,
  knowledge: Knowledge,
): boolean {
  const job = ingredient.food && !constraints.admits(ingredient) && knowledge.craft.jobOf(ingredient.food);
  if (!job) return false;
  if (form.keeps?.includes(ingredient.food.name)) return true;
  return !knowledge.palettes.some((palette) =>
    knowledge.choicesOf(palette, job).some(({ item }) => constraints.admits(item.ingredient)),
  );
}

/** Coronation chicken without its chicken should still taste of curry. */
function spicesOf(
  { lines }: Original,
  { ingredients }: Theme,
  constraints: Constraints,
  reader: LineReader,
  knowledge: Knowledge,
): Wish[] {
  const lost = ingredients.find((each) => knowledge.craft.jobOf(each.food) === 'main' && !constraints.admits(each));
  if (!lost) return [];
  const spice = [...(lost.prep?.parts ?? []), ...lines.flatMap((line) => reader.read(line))]
    .filter(isKnown)
    .find((each) => isAmong(['seasoning blend'], each.food) && constraints.admits(each));
  return spice ? [{ name: spice.food.name, foods: [spice.food.name], called: [spice.food.name.split(' ')[0]] }] : [];
}

/** The recipe to riff on, as far as the constraints let it keep its shape. */
export function themeIn(
  originals: readonly Original[],
  constraints: Constraints,
  reader: LineReader,
  knowledge: Knowledge,
): Theme | undefined {
  if (originals.length === 0) return undefined;
  const original = restated(originals[0], knowledge);
  const { noun, isDrink } = DISHES[knowledge.domain];
  if (originals.length > 1)
    throw invalid(`A riff is on one recipe, not on both "${original.title}" and "${originals[1].title}".`);
  const theme = themeOf(original, reader, knowledge);
  if (!theme) throw impossible(`"${original.title}" doesn't read as a ${noun}, so there is no shape to keep.`);
  // A drink needs each of its parts for its balance.
  if (isDrink) return { ...theme, ingredients: theme.ingredients.map((each) => constraints.decaffeinated(each)) };
  const lines = original.lines.filter(
    (line) => !reader.read(line).some((each) => isIrreplaceable(each, theme, constraints, knowledge)),
  );
  const shorter = lines.length < original.lines.length ? themeOf({ ...original, lines }, reader, knowledge) : undefined;
  return {
    ...(shorter ?? theme),
    wishes: spicesOf(original, theme, constraints, reader, knowledge),
  };
}
