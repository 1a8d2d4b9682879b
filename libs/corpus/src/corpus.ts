import { firstWhere, type Domain } from '@montagu/core';
import { readRecipe, type Ingredient, type LineReader } from '@montagu/foods';
import { rowAt, RowsBuilder, textAt, type Rows, type Texts } from './rows.js';

/**
 * A collection's recipes, linked and laid out in columns: what every model is trained from. Recipes are numbered from 0
 * in the byte order of their ids, and foods by their id in the collection's vocabulary.
 */
export interface Corpus {
  domain: Domain;
  size: number;
  ids: Texts;
  titles: Texts;
  /** Each recipe's distinct foods, ascending. */
  foods: Rows;
  /** Each recipe's lines, as rows of `lineTexts`. Recipes share most of their lines, so derive things once for each. */
  lines: Rows<Uint32Array>;
  lineTexts: Texts;
  /** Each recipe's tags, as indexes into `tagNames`, which are lower case. */
  tags: Rows<Uint32Array>;
  tagNames: string[];
  /** The `|` of the ingredients' `mayContain`. */
  mayContain: Uint32Array;
  /** 0 where unrated. */
  ratings: Float32Array;
  /** 0 where not stated, as are `servings` and `minutes`. */
  ratingCounts: Uint32Array;
  servings: Float32Array;
  minutes: Float32Array;
  /** An index into METHODS, or NO_METHOD. */
  methods: Uint8Array;
  /** 1 where the recipe passes the rating filter and has a food. Itemsets and creation learn from these alone. */
  teaches: Uint8Array;
  /** 1 where a line is a prep or uses a product. */
  usesHouse: Uint8Array;
  /** 1 where the recipe has changed or gone since the training. It must not be offered. */
  withdrawn?: Uint8Array;
}

export const NO_METHOD = 255;

export const linesOf = (corpus: Corpus, recipe: number): string[] =>
  Array.from(rowAt(corpus.lines, recipe), (line) => textAt(corpus.lineTexts, line));

export const ingredientsOf = (corpus: Corpus, recipe: number, reader: LineReader): Ingredient[] =>
  readRecipe(linesOf(corpus, recipe), reader).ingredients;

export const tagsOf = (corpus: Corpus, recipe: number): string[] =>
  Array.from(rowAt(corpus.tags, recipe), (tag) => corpus.tagNames[tag]);

/** The number of the recipe with this id. */
export function findRecipe(corpus: Pick<Corpus, 'ids' | 'size'>, id: string): number | undefined {
  const wanted = Buffer.from(id);
  const recipe = firstWhere(0, corpus.size, (at) => wanted.compare(rowAt(corpus.ids, at)) <= 0);
  return recipe < corpus.size && wanted.equals(rowAt(corpus.ids, recipe)) ? recipe : undefined;
}

/** The food sets of the recipes that teach, and each one's number in the corpus. */
export function teachingSets(corpus: Corpus): { sets: Rows; recipes: Uint32Array } {
  const recipes = new Uint32Array(corpus.size).map((_, recipe) => recipe).filter((recipe) => corpus.teaches[recipe]);
  const sets = new RowsBuilder(Uint16Array);
  for (const recipe of recipes) sets.add(rowAt(corpus.foods, recipe));
  return { sets: sets.finish(), recipes };
}
