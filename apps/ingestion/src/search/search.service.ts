import { Inject, Injectable } from '@nestjs/common';
import type { ListRecipesRequest } from '@montagu/contracts';
import { foldedTitle, foldedWords, oneWithTitle, titleSuggestion } from '@montagu/core';
import { isKindOf, type Food, type LineReader } from '@montagu/foods';
import { keyedPage } from '@montagu/platform';
import { RecipeRepository } from '../recipes/recipe.repository.js';
import type { CollectionRow, StoredRecipe } from '../tables.js';
import { Readers } from '../vocabulary/readers.js';
import { SearchIndexes } from './search-indexes.js';

/** No more namesakes than this are told apart. */
const MOST_TITLED = 1000;
const MOST_TITLE_WORDS = 6;
const NEAR_TITLES = 5;

const kindsOf = (kind: Food, { vocabulary }: LineReader): string[] => [
  kind.name,
  ...vocabulary.foods.filter((food) => food !== kind && isKindOf(food, kind)).map(({ name }) => name),
];

/** The food that a text surely names, and nothing more, with its kinds. */
function meaningOf(text: string, reader: LineReader): string[] {
  const [named, other] = reader.read(text);
  const isSure = named?.food && !other && named.confidence === 1 && foldedTitle(named.name) === foldedTitle(text);
  return isSure ? kindsOf(named.food, reader) : [];
}

/** Finds stored recipes by words, foods or title. */
@Injectable()
export class Search {
  constructor(
    @Inject(RecipeRepository) private readonly recipes: RecipeRepository,
    @Inject(SearchIndexes) private readonly indexes: SearchIndexes,
    @Inject(Readers) private readonly readers: Readers,
  ) {}

  /** The recipe that has this id, or else this title. */
  async named(collectionId: number, name: string): Promise<StoredRecipe | undefined> {
    const [withId] = await this.recipes.list(collectionId, { ids: [name] }, '', 1);
    if (withId) return withId;
    const ids = (await this.indexes.of(collectionId)).withTitle(name).slice(0, MOST_TITLED);
    return oneWithTitle(name, await this.recipes.list(collectionId, { ids }, '', MOST_TITLED));
  }

  /** For a title that no recipe has. It looks among what a search finds for all its words, and for all but one. */
  async suggestionFor(collectionId: number, title: string): Promise<string> {
    const index = await this.indexes.of(collectionId);
    const words = foldedWords(title.slice(0, 100)).slice(0, MOST_TITLE_WORDS);
    const ids = [words, ...words.map((_, at) => words.toSpliced(at, 1))]
      .filter(({ length }) => length > 0)
      .flatMap((some) => index.search({ text: some.join(' ') }, NEAR_TITLES));
    const rows = ids.length > 0 ? await this.recipes.list(collectionId, { ids }, '', ids.length) : [];
    return titleSuggestion(title, rows);
  }

  async page(
    collection: CollectionRow,
    request: ListRecipesRequest,
  ): Promise<{ rows: StoredRecipe[]; nextPageToken: string }> {
    const bytesOf = ({ body }: StoredRecipe): number => (request.idsOnly ? 0 : Buffer.byteLength(body));
    const hasWords = foldedWords(request.query).length > 0;
    const filter = {
      // Signs such as "%" are no words, and are looked for as they are.
      titleHolds: hasWords ? '' : request.query.trim(),
      tag: request.tag,
      ids: request.ids.length > 0 ? request.ids : undefined,
    };
    if (!hasWords && request.foods.length === 0) {
      const fetch = (after: string, limit: number): Promise<StoredRecipe[]> =>
        this.recipes.list(collection.id, filter, after, limit);
      return keyedPage(request, '', fetch, ({ id }) => id, bytesOf);
    }
    const reader = this.readers.of(collection);
    const query = {
      text: request.query,
      meaning: meaningOf(request.query, reader),
      foods: request.foods.map((text) => kindsOf(reader.food(text), reader)),
      among: Object.values(filter).some(Boolean) ? new Set(await this.recipes.ids(collection.id, filter)) : undefined,
    };
    const fetch = async (after: number, limit: number): Promise<(StoredRecipe & { rank: number })[]> => {
      const ids = (await this.indexes.of(collection.id)).search(query, after + limit).slice(after);
      const ranks = new Map(ids.map((id, at) => [id, after + at + 1]));
      const rows = await this.recipes.list(collection.id, { ids }, '', limit);
      return rows.map((row) => ({ ...row, rank: ranks.get(row.id)! })).sort((a, b) => a.rank - b.rank);
    };
    return keyedPage<StoredRecipe & { rank: number }, number>(request, 0, fetch, ({ rank }) => rank, bytesOf);
  }
}
