import { amountOf } from '../amounts/measures.js';
import { amountIn } from '../amounts/yields.js';
import { compound } from '../compound.js';
import type { Ingredient } from '../ingredient.js';
import type { LineReader } from '../lines/line-reader.js';

interface WrittenPart {
  name: string;
  line: string;
  role?: string;
  madeFrom?: readonly WrittenPart[];
  makes?: string;
}

/** A created recipe, as it was handed out or saved. */
export interface WrittenRecipe {
  ingredients: readonly WrittenPart[];
  extras: readonly WrittenPart[];
  instructions: readonly string[];
}

/** Reads a created recipe against the house as it is now. Each component becomes a prep with a yield, and has no id. */
export function readCreated({ ingredients, extras, instructions }: WrittenRecipe, reader: LineReader): Ingredient[] {
  function read({ name, line, role, madeFrom = [], makes }: WrittenPart): readonly Ingredient[] {
    const found = reader.read(line);
    if (madeFrom.length === 0) return role === 'garnish' ? found.map((each) => ({ ...each, garnish: true })) : found;
    const food = found.at(-1)?.food;
    const amount = amountOf(found.at(0) ?? {});
    // Lines with no stated yield make just what the recipe takes.
    const batch = { ...(amountIn(makes, reader) ?? amount), food };
    const parts = madeFrom.flatMap(read);
    const lead = `For the ${name}: `;
    const steps = instructions.filter((step) => step.startsWith(lead)).map((step) => step.slice(lead.length));
    const { composition, ...contents } = compound(parts, batch);
    const prep = {
      id: '',
      title: name,
      lines: madeFrom.map((part) => part.line),
      parts,
      makes: batch,
      instructions: steps,
    };
    // A line that was edited to name something else may hold that too.
    if (!line.toLowerCase().includes(name.toLowerCase().replace(/e?s$/, '')))
      contents.mayContain |= compound(found).mayContain;
    const plain = { confidence: 1, alternatives: [], optional: false, garnish: false };
    const own = { food, name: name.toLowerCase(), ownName: name, composition: food?.composition && composition };
    return [{ ...plain, ...amount, ...contents, ...own, prep }];
  }
  return [...ingredients, ...extras].flatMap(read);
}

/** The ingredients, then all that is in their preps, to any depth. Each prep is opened once. */
export function partsOf(ingredients: readonly Ingredient[]): Ingredient[] {
  const all = new Set(ingredients);
  for (const { prep } of all) for (const part of prep?.parts ?? []) all.add(part);
  return [...all];
}
