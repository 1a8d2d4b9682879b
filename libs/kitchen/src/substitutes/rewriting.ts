import { type Food, writeLine, type Amount, type Ingredient } from '@montagu/foods';

export interface Wording {
  food: Food;
  amount: Amount;
  label?: string;
}

/** "Melted" suits vegan butter as it did butter, but "peeled and pitted" may not suit what replaces an avocado. */
const keepsNote = ({ food: old }: Ingredient, food: Food): boolean =>
  !!old && old.name.split(' ').at(-1) === food.name.split(' ').at(-1);

/** A bottle often goes by its maker's name, and nothing is sold as "vegan Campari", so there the label is a remark. */
function labeledLine(food: Food, amount: Amount, label: string): string {
  if (food.group === 'alcohol') return `${writeLine({ ...amount, food })} (${label})`;
  const named = { ...food, name: `${label} ${food.name}`, plural: food.plural && `${label} ${food.plural}` };
  return writeLine({ ...amount, food: named });
}

/** An ingredient's line with a new food or amount. `note` adds its remarks, where they still apply. */
export function rewritten(original: Ingredient, { food, amount, label }: Wording, note?: string): string {
  const line = label ? labeledLine(food, amount, label) : writeLine({ ...amount, food });
  // A brand that the line names is a brand of the old food.
  if (note && !label && !/such as|\blike\b|e\.g\./i.test(note) && keepsNote(original, food)) return `${line}, ${note}`;
  if (original.optional) return `${line} (optional)`;
  if (!original.garnish) return line;
  return `${line}, ${food.group === 'seasoning' && amount.quantity === undefined ? 'to taste' : 'for garnish'}`;
}
