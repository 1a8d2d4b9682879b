import { Inject } from '@nestjs/common';
import { RecipeService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Imports } from '../imports/import.service.js';
import { Exports } from './export.service.js';
import { Recipes } from './recipe.service.js';

type Rpc = Controller<typeof RecipeService>;

@Serves(RecipeService)
export class RecipeController implements Rpc {
  constructor(
    @Inject(Recipes) private readonly recipes: Recipes,
    @Inject(Imports) private readonly imports: Imports,
    @Inject(Exports) private readonly exports: Exports,
  ) {}

  import: Rpc['import'] = (messages, call) => this.imports.accept(messages, call);
  export: Rpc['export'] = (request) => this.exports.file(request);
  snapshot: Rpc['snapshot'] = ({ collection }) => this.exports.snapshot(collection);
  createRecipe: Rpc['createRecipe'] = async ({ collection, recipe }) => ({
    recipe: await this.recipes.create(collection, recipe!),
  });
  getRecipe: Rpc['getRecipe'] = async ({ collection, id }) => ({ recipe: await this.recipes.get(collection, id) });
  listRecipes: Rpc['listRecipes'] = (request) => this.recipes.list(request);
  updateRecipe: Rpc['updateRecipe'] = async ({ collection, recipe }) => ({
    recipe: await this.recipes.update(collection, recipe!),
  });
  deleteRecipe: Rpc['deleteRecipe'] = ({ collection, id }) => this.recipes.delete(collection, id).then(() => ({}));
  listUserReviews: Rpc['listUserReviews'] = (request) => this.recipes.reviewsBy(request);
  deleteUserReviews: Rpc['deleteUserReviews'] = async (request) => ({
    uploads: await this.imports.forgetUser(request),
    deleted: await this.recipes.deleteReviewsBy(request),
  });
}
