import { UNKNOWN, type HouseRecords, type LineReader } from '@montagu/foods';
import { checksumOf } from './checksum.js';
import { CorpusBuilder } from './corpus-builder.js';
import { findRecipe, type Corpus } from './corpus.js';
import { rowAt, rowCount, textAt } from './rows.js';

/** Other work gets its turn after this many recipes. */
const RECIPES_IN_A_TURN = 2000;

/** Lets other work run. */
export type Pause = () => Promise<unknown>;

/** Changes with all in a house that bears on what a recipe contains, and not with its prices or amounts on hand. */
export function factsOf({ recipes, products }: HouseRecords): string {
  const labels = products.map(({ name, food, pack, abv, allergens, mayContain }) => [
    name,
    food,
    pack,
    abv,
    allergens,
    mayContain,
  ]);
  const lines = recipes.map((recipe) => [
    recipe.id,
    recipe.title,
    recipe.ingredients,
    recipe.yield,
    recipe.tags,
    recipe.mealType,
  ]);
  return checksumOf(JSON.stringify([labels, lines]));
}

/** The dishes of a house that holds its whole collection. */
export function dishesOf(reader: LineReader): Corpus {
  const builder = new CorpusBuilder(reader);
  for (const recipe of reader.house.records.recipes) if (!reader.house.prepIds.has(recipe.id)) builder.add(recipe);
  return builder.finish();
}

/** Marks these recipes as no longer what the corpus says of them. */
export async function withdraw(
  corpus: Corpus,
  withdrawn: Uint8Array,
  ids: readonly string[],
  pause: Pause,
): Promise<void> {
  for (const [at, id] of ids.entries()) {
    const recipe = findRecipe(corpus, id);
    if (recipe !== undefined) withdrawn[recipe] = 1;
    if ((at + 1) % RECIPES_IN_A_TURN === 0) await pause();
  }
}

/**
 * What each recipe may contain under another house than it was trained with. A line can read differently only if it used
 * the old house, was not fully known, or has a food that the new house names, so only such recipes are read again.
 */
export async function contentsUnder(reader: LineReader, corpus: Corpus, pause: Pause): Promise<Uint32Array> {
  const isNamed = new Uint8Array(reader.vocabulary.foods.length);
  for (const food of reader.house.foods) for (const { id } of [food, ...food.ancestors]) isNamed[id] = 1;
  const ofLine = new Int32Array(rowCount(corpus.lineTexts)).fill(-1);
  const contents = corpus.mayContain.slice();
  for (let recipe = 0; recipe < corpus.size; recipe++) {
    if ((recipe + 1) % RECIPES_IN_A_TURN === 0) await pause();
    if (
      !corpus.usesHouse[recipe] &&
      !(contents[recipe] & UNKNOWN) &&
      !rowAt(corpus.foods, recipe).some((food) => isNamed[food])
    )
      continue;
    contents[recipe] = 0;
    for (const line of rowAt(corpus.lines, recipe)) {
      if (ofLine[line] < 0)
        ofLine[line] = reader.read(textAt(corpus.lineTexts, line)).reduce((bits, each) => bits | each.mayContain, 0);
      contents[recipe] |= ofLine[line];
    }
  }
  return contents;
}
