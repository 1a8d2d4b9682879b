import type { Recipe } from '@montagu/core';
import type { LineReader } from '@montagu/foods';
import { offer } from '@montagu/platform/threads';
import { linksOf, partOf, readerFor, type ReadingBasis } from '../recipes/stored-form.js';
import type { StoredRecipe } from '../tables.js';

let reader: LineReader;

const functions = {
  open(reading: ReadingBasis): void {
    reader = readerFor(reading);
  },
  /** Gives the recipes whose links have changed. */
  relink(recipes: StoredRecipe[]): StoredRecipe[] {
    return recipes.flatMap((recipe) => {
      const written = JSON.parse(recipe.body) as Recipe;
      const links = { ...linksOf(written.ingredients, reader), part: partOf(written) };
      const isSame = (['foods', 'unknown', 'doubtful', 'part'] as const).every((key) => links[key] === recipe[key]);
      return isSame ? [] : [{ ...recipe, ...links }];
    });
  },
};

export type LinkThread = typeof functions;
offer(functions);
