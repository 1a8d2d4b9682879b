import { Inject, Injectable } from '@nestjs/common';
import type {
  Init,
  ListTagsRequest,
  ListTagsResponseSchema,
  SearchByTagRequest,
  SearchByTagResponseSchema,
} from '@montagu/contracts';
import { findRecipe, rowAt, tagsOf, textAt } from '@montagu/corpus';
import { groupByMeaning, tagNamed, type Described, likingIn } from '@montagu/guests';
import { Directory, Models, offsetPage } from '@montagu/platform';
import { engine } from '@montagu/training';
import { OpinionRepository } from '../feedback/opinion.repository.js';
import { TagRepository } from './tag.repository.js';

const USUAL_LIMIT = 10;
const MOST_BY_AUTHORS = 1000;
const MOST_MEANINGS = 20;

const SHELF = engine(['corpus', 'recommendation'], ({ corpus, recommendation }, { reader }) => ({
  titleOf: (id: string): string => textAt(corpus.titles, findRecipe(corpus, id)!),

  /** The ids of the best recipes whose authors gave them the tag. */
  withOwnTag(tag: string): string[] {
    const number = corpus.tagNames.findIndex((name) => name === tag);
    const { starts, values } = corpus.tags;
    const ids: string[] = [];
    for (const recipe of number < 0 ? [] : recommendation.ranking) {
      for (let at = starts[recipe]; at < starts[recipe + 1]; at++)
        if (values[at] === number && !corpus.withdrawn?.[recipe]) ids.push(textAt(corpus.ids, recipe));
      if (ids.length >= MOST_BY_AUTHORS) break;
    }
    return ids;
  },

  /** Leaves out what the model doesn't have. The tag searched for and staples tell nothing apart. */
  describe: (ids: Iterable<string>, searched: string): Described[] =>
    [...ids].flatMap((id) => {
      const recipe = findRecipe(corpus, id);
      if (recipe === undefined) return [];
      const foods = Array.from(rowAt(corpus.foods, recipe), (food) => reader.vocabulary.foods[food]);
      return {
        id,
        foods: foods.filter(({ traits }) => !traits.has('staple')).map(({ name }) => name),
        tags: tagsOf(corpus, recipe).filter((tag) => tag !== searched),
      };
    }),
}));

@Injectable()
export class Tags {
  constructor(
    @Inject(Models) private readonly models: Models,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(TagRepository) private readonly tags: TagRepository,
    @Inject(OpinionRepository) private readonly opinions: OpinionRepository,
  ) {
    models.require(SHELF);
  }

  async list(request: ListTagsRequest): Promise<Init<typeof ListTagsResponseSchema>> {
    const { offset, limit, nextToken } = offsetPage(request);
    const uses = await this.tags.uses((await this.directory.find(request.collection)).id, offset, limit + 1);
    return { tags: uses.slice(0, limit), nextPageToken: nextToken(offset + uses.length) };
  }

  async search(request: SearchByTagRequest): Promise<Init<typeof SearchByTagResponseSchema>> {
    const model = await this.models.serving(request);
    const [shelf, tag, { user, threshold }] = [model.get(SHELF), tagNamed(request.tag), request];
    const [taggings, opinions] = await Promise.all([
      this.tags.taggings(model.collectionId, tag, user),
      this.opinions.of(model.collectionId, user),
    ]);
    const found = shelf.describe(new Set([...taggings.map(({ recipeId }) => recipeId), ...shelf.withOwnTag(tag)]), tag);
    const liked = opinions.filter((opinion) => likingIn(opinion).liking * likingIn(opinion).weight > 0);
    const asker = {
      user,
      tags: opinions.flatMap(({ tags }) => tags),
      liked: shelf.describe(
        liked.map(({ recipeId }) => recipeId),
        tag,
      ),
    };
    const meanings = groupByMeaning(found, taggings, { asker, threshold })
      .slice(0, MOST_MEANINGS)
      .map(({ recipes, ...meaning }) => ({
        ...meaning,
        recipeCount: recipes.length,
        recipes: recipes
          .slice(0, request.limit || USUAL_LIMIT)
          .map((recipe) => ({ ...recipe, title: shelf.titleOf(recipe.id) })),
      }));
    return { meanings, model: model.stamp };
  }
}
