import { Inject, Injectable } from '@nestjs/common';
import type { Init, PlanMenuRequest, PlanMenuResponseSchema } from '@montagu/contracts';
import { impossible } from '@montagu/core';
import { linesOf, textAt } from '@montagu/corpus';
import { atHandIn, readRequest } from '@montagu/foods';
import { MenuPlanner } from '@montagu/guests';
import { Models } from '@montagu/platform';
import { engine } from '@montagu/training';
import { CORPUS, RECIPE_NAMES } from '../../kitchen/asked-recipe.js';
import { admittedBy } from '../../kitchen/admitted.js';

const PLANNER = engine(
  ['menus', 'corpus', 'recommendation'],
  ({ menus, corpus, recommendation }, { reader }) =>
    new MenuPlanner(menus, corpus, reader.vocabulary, recommendation.ranking),
);

@Injectable()
export class Menus {
  constructor(@Inject(Models) private readonly models: Models) {
    models.require(PLANNER, CORPUS);
  }

  async plan(request: PlanMenuRequest): Promise<Init<typeof PlanMenuResponseSchema>> {
    const model = await this.models.serving(request);
    const names = model.get(RECIPE_NAMES);
    const { constraints, notes, note } = readRequest(request, model.reader);
    const corpus = model.get(CORPUS);
    const isAdmitted = admittedBy(constraints, model);
    const isAtHand = request.fromStock ? atHandIn(model.reader.house) : undefined;
    const canBeMade = (recipe: number): boolean =>
      !isAtHand || model.ingredients(linesOf(corpus, recipe)).every((each) => each.garnish || isAtHand(each));
    const order = {
      count: request.count || undefined,
      pinned: request.pinned.map((name) => names.one(name)),
      skip: [...new Set(request.skip)].flatMap((name) => names.all(name)),
      target: request.target,
      admits: (recipe: number): boolean => isAdmitted(recipe) && canBeMade(recipe),
    };
    for (const recipe of order.pinned) {
      if (corpus.withdrawn?.[recipe])
        throw impossible(
          `"${textAt(corpus.titles, recipe)}" has changed or gone since the training. Train again to pin it.`,
        );
      const objections = model
        .ingredients(linesOf(corpus, recipe))
        .flatMap((each) => constraints.objectionTo(each) ?? []);
      if (objections.length > 0)
        note(`"${textAt(corpus.titles, recipe)}" is pinned, but ${objections.join(', and ')}.`);
      if (!canBeMade(recipe)) note(`"${textAt(corpus.titles, recipe)}" is pinned, but can't be made from the stock.`);
    }
    return { ...model.get(PLANNER).plan(order), notes, model: model.stamp };
  }
}
