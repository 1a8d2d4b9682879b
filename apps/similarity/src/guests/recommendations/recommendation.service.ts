import { Inject, Injectable } from '@nestjs/common';
import type {
  GetTasteRequest,
  GetTasteResponseSchema,
  Init,
  RecommendRequest,
  RecommendResponseSchema,
} from '@montagu/contracts';
import { findRecipe } from '@montagu/corpus';
import { plainIngredient, readRequest } from '@montagu/foods';
import { Models } from '@montagu/platform';
import { engine } from '@montagu/training';
import {
  contextIn,
  excursionFrom,
  likingsOf,
  peersAmong,
  tasteProfileOf,
  Recommender,
  type Opinion,
  type RecommendOptions,
} from '@montagu/guests';
import { MOST_OPINIONS, OpinionRepository } from '../feedback/opinion.repository.js';
import { CORPUS } from '../../kitchen/asked-recipe.js';
import { FAMILIES } from '../../search/engines.js';
import { admittedBy } from '../../kitchen/admitted.js';

const RECOMMENDER = engine(
  ['recommendation', 'menus', 'corpus'],
  ({ recommendation, menus, corpus }, { reader }) =>
    new Recommender(recommendation, corpus, reader.vocabulary, menus.richness),
);

const USUAL_LIMIT = 10;
const ACCLAIMED = 100;

/** Feedback is read for each question and never cached, so a rating counts at once on every replica. */
@Injectable()
export class Recommendations {
  constructor(
    @Inject(Models) private readonly models: Models,
    @Inject(OpinionRepository) private readonly opinions: OpinionRepository,
  ) {
    models.require(RECOMMENDER, FAMILIES, CORPUS);
  }

  async recommend(request: RecommendRequest): Promise<Init<typeof RecommendResponseSchema>> {
    const model = await this.models.serving(request);
    const { collectionId } = model;
    const { user } = request;
    const { constraints, notes } = readRequest(request, model.reader);
    const [opinions, acclaimed] = await Promise.all([
      this.opinions.of(collectionId, user),
      this.opinions.acclaimed(collectionId, ACCLAIMED),
    ]);
    const [knownIds, peers] = await Promise.all([
      this.knownTo(collectionId, user, opinions),
      this.peersOf(collectionId, user, opinions),
    ]);
    const [recommender, context] = [model.get(RECOMMENDER), contextIn(request.context)];
    const taste = recommender.tasteOf(opinions, context);
    const known = new Set(knownIds.map((id) => findRecipe(model.get(CORPUS), id)));
    const admits = admittedBy(constraints.without(taste.shunned.map((food) => plainIngredient(food))), model);
    const shortlist = recommender.shortlist({
      taste,
      context,
      peers,
      acclaimed,
      limit: request.limit || USUAL_LIMIT,
      admits: (recipe) => admits(recipe) && !known.has(recipe),
      excursion: request.explore ? excursionFrom(taste, model.get(FAMILIES)) : undefined,
    });
    const votes = acclaimed.size < ACCLAIMED ? acclaimed : await this.opinions.votesFor(collectionId, shortlist.ids);
    return { recipes: shortlist.choose(votes), notes, model: model.stamp };
  }

  async taste(request: GetTasteRequest): Promise<Init<typeof GetTasteResponseSchema>> {
    const model = await this.models.serving(request);
    const opinions = await this.opinions.of(model.collectionId, request.user);
    const taste = model.get(RECOMMENDER).tasteOf(opinions, contextIn(request.context));
    return {
      taste: tasteProfileOf(taste, model.reader.vocabulary),
      rules: [...taste.rules.map(({ text }) => text), ...taste.shunned.map(({ name }) => `avoids ${name}`)],
      recipeCount: taste.lessons.length,
      model: model.stamp,
    };
  }

  private async knownTo(collectionId: number, user: string, opinions: Opinion[]): Promise<string[]> {
    if (opinions.length === MOST_OPINIONS) return this.opinions.knownTo(collectionId, user);
    return opinions.filter(({ rating, favorite }) => rating || favorite).map(({ recipeId }) => recipeId);
  }

  private async peersOf(collectionId: number, user: string, opinions: Opinion[]): Promise<RecommendOptions['peers']> {
    const rated = opinions.filter(({ rating }) => rating);
    const peers = peersAmong(rated.length > 0 ? await this.opinions.overlaps(collectionId, user, rated) : []);
    return likingsOf(peers, peers.size > 0 ? await this.opinions.ratingsBy(collectionId, [...peers.keys()]) : []);
  }
}
