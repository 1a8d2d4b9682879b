import { lineOf, referenceTo, writtenNumber } from '../fields/ingredient-lines.js';
import { textOf } from '../fields/values.js';
import { isKeyed, type Keyed, rowsOf } from '../source.js';

export const isTandoor = (record: Keyed): boolean => rowsOf(record.steps).some((step) => 'instruction' in step);

/** What Tandoor shows for an expression of its templates: `ingredients[0]`, `ingredients[0].food` or `scale(8)`. */
function valueOf(expression: string, ingredients: Keyed[]): string {
  const [, index, part] = /ingredients\[(\d+)\](?:\.(\w+))?/.exec(expression) ?? [];
  if (!index) return /^\W*(?:scale\( *)?([\d.]+)\W*$/.exec(expression)?.[1] ?? '';
  const { amount, unit, food, note, no_amount: isUnmeasured } = ingredients.at(Number(index)) ?? {};
  const measure = isUnmeasured === true || !Number(amount) ? {} : { amount: writtenNumber(Number(amount)), unit };
  if (!part) return lineOf({ ...measure, food });
  const parts: Keyed = { ...measure, numeric_amount: measure.amount, food, note };
  return textOf(parts[part]);
}

function plainStep(step: Keyed): Keyed {
  const own = rowsOf(step.ingredients);
  const instruction = textOf(step.instruction)
    .replace(/\{#[^{}]*#\}|\{%[^{}]*%\}/g, '')
    .replace(/\{\{([^{}]{0,200})\}\}/g, (_, expression: string) => valueOf(expression, own));
  // A food may stand for a recipe, and so may a whole step.
  const ingredients: unknown[] = own.map((item) =>
    isKeyed(item.food) && item.food.recipe
      ? { ...item, food: referenceTo(isKeyed(item.food.recipe) ? item.food.recipe : item.food) }
      : item,
  );
  if (textOf(step.step_recipe_data)) ingredients.push(referenceTo(step.step_recipe_data));
  return { ...step, instruction, ingredients };
}

/** A Tandoor recipe with its templates filled in. */
export function plainTandoor(record: Keyed): Keyed {
  const [servings, word] = [textOf(record.servings), textOf(record.servings_text)];
  return {
    ...record,
    steps: rowsOf(record.steps).map(plainStep),
    servings: /\d/.test(word) ? word : `${servings} ${word}`,
  };
}
