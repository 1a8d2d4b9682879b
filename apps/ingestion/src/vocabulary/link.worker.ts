import type { Recipe } from '@montagu/core';
import type { LineReader } from '@montagu/foods';
import { offer } from '@montagu/platform/threads';
import { linksOf, readerFor, type Reading } from '../recipes/stored-form.js';
import type { StoredRecipe } from '../tables.js';

let reader: LineReader;

const functions = {
  open(reading: Reading): void {
    reader = readerFor(reading);
  },
  /** Gives the recipes whose links have changed. */
  relink(recipes: StoredRecipe[]): StoredRecipe[] {
    return recipes.flatMap((recipe) => {
      const links = linksOf((JSON.parse(recipe.body) as Recipe).ingredients, reader);
      const isSame =
        links.foods === recipe.foods && links.unknown === recipe.unknown && links.doubtful === recipe.doubtful;
      return isSame ? [] : [{ ...recipe, ...links }];
    });
  },
};

export type LinkThread = typeof functions;
offer(functions);
