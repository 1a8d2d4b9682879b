import { invalid, mix, notFound } from '@montagu/core';
import { findRecipe, type Corpus } from './corpus.js';
import { textAt } from './rows.js';

const CANDIDATES_NAMED = 8;

const folded = (title: string): string => title.normalize('NFC').toLowerCase().trim();

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash + text.charCodeAt(at));
  return hash;
}

/** Finds recipes by what a request calls them: an id, or else a whole title in any case, since an id may be a mere hash. */
export class RecipeNames {
  /** Of each folded title. They are worked out when first needed, so callers that send only known ids never pay. */
  private hashes?: Uint32Array;

  constructor(private readonly corpus: Pick<Corpus, 'ids' | 'titles' | 'size'>) {}

  all(name: string): number[] {
    const { corpus } = this;
    const withId = findRecipe(corpus, name);
    if (withId !== undefined) return [withId];
    const titleOf = (recipe: number): string => folded(textAt(corpus.titles, recipe));
    const hashes = (this.hashes ??= new Uint32Array(corpus.size).map((_, recipe) => hashOf(titleOf(recipe))));
    const title = folded(name);
    const hash = hashOf(title);
    const recipes: number[] = [];
    for (let recipe = hashes.indexOf(hash); recipe >= 0; recipe = hashes.indexOf(hash, recipe + 1))
      if (titleOf(recipe) === title) recipes.push(recipe);
    return recipes;
  }

  /** Refuses a name that fits no recipe, or several. */
  one(name: string): number {
    const recipes = this.all(name);
    if (recipes.length === 1) return recipes[0];
    const quoted = JSON.stringify(name.slice(0, 100));
    if (recipes.length === 0) {
      throw notFound(
        `The model has no recipe with the id or the title ${quoted}. ` +
          'Look it up with "montagu recipes search", or train again if it is new.',
      );
    }
    const ids = recipes.slice(0, CANDIDATES_NAMED).map((recipe) => textAt(this.corpus.ids, recipe));
    const more = recipes.length > ids.length ? ', and more' : '';
    throw invalid(`${recipes.length} recipes have the title ${quoted}. Give the id of one: ${ids.join(', ')}${more}.`);
  }
}
