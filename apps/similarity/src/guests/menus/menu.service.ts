import { Inject, Injectable } from '@nestjs/common';
import type { Init, PlanMenuRequest, PlanMenuResponseSchema } from '@montagu/contracts';
import { MenuPlanner } from '@montagu/guests';
import { engine, Models } from '@montagu/platform';
import { CORPUS, RECIPE_NAMES } from '../../kitchen/asked-recipe.js';
import { admittedBy } from '../recommendations/admitted.js';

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
    const order = {
      count: request.count || undefined,
      pinned: request.pinned.map((name) => names.one(name)),
      skip: [...new Set(request.skip)].flatMap((name) => names.all(name)),
      target: request.target,
      admits: admittedBy(request, model),
    };
    return { ...model.get(PLANNER).plan(order), model: model.stamp };
  }
}
