import { invalid, type Recipe } from '@montagu/core';
import { unwrappedRecipe } from '../apps/bar-assistant.js';
import { isMealieBackup, mealieBackupRecipes } from '../apps/mealie.js';
import { plainRecord } from '../apps/plain-record.js';
import { checkRecipe } from '../check.js';
import { OWN_KEYS } from '../tables/own-table.js';
import { recipeOf } from '../fields/recipe-fields.js';
import type { RecipeSchema } from '../fields/recipe-headers.js';
import { isOwnNode, isSchemaRecipe, ownRecipeOfNode, plainSchemaRecipe, schemaRecipesIn } from './schema-org.js';
import {
  columnsCause,
  attempt,
  type Entry,
  isKeyed,
  type Keyed,
  quoted,
  type ReadOptions,
  Unrelated,
} from '../source.js';

/** The keys under which a document may list its recipes. */
export const RECIPE_LISTS = 'recipes cocktails drinks meals sandwiches @graph data items results records'.split(' ');

const OWN_TYPES = new Map<string, string>(Object.entries(OWN_KEYS));

const isText = (item: unknown): boolean => typeof item === 'string';

/** Whether a record is Montagu's own, which is taken as it is: nothing in it is split, tidied or inferred. */
function isOwn(record: Keyed): boolean {
  for (const key in record) {
    const [value, type] = [record[key], OWN_TYPES.get(key)];
    if (value === null || key === 'foods') continue;
    if (type === 'list' ? !(Array.isArray(value) && value.every(isText)) : typeof value !== type) return false;
  }
  return 'ingredients' in record && !(Number(record.rating) > 5);
}

/** Finds the recipes in parsed JSON or YAML. */
export class RecipeFinder {
  private readonly isPlain: boolean;

  constructor(
    private readonly schema: RecipeSchema,
    private readonly options: ReadOptions,
  ) {
    this.isPlain = (options.ratingScale ?? 5) === 5 && Object.keys(options.columns ?? {}).length === 0;
  }

  find(value: unknown, row: number): Entry<Recipe> | Entry<Recipe>[] {
    if (isKeyed(value) && this.isPlain && isOwn(value)) return attempt(row, () => checkRecipe(value));
    const records = this.recordsIn(value);
    if (records.length > 0) return records.map((record) => attempt(row, () => this.recipeOf(record)));
    if (isKeyed(value) && '@type' in value) return { row, skipped: `It is a ${quoted(value['@type'])}, not a Recipe.` };
    if (isKeyed(value) && 'title' in value)
      return { row, error: invalid(`${quoted(value.title)} has no ingredients.`) };
    const advice = 'A recipe has "title" and "ingredients"; name other keys with --column FIELD=KEY.';
    const asSkip = `${isKeyed(value) && isText(value.name) ? quoted(value.name) : 'It'} is not a recipe.`;
    const problem = `There are no ingredients in ${quoted(value)}.`;
    const entries = Object.entries(isKeyed(value) ? value : {});
    const cause = columnsCause(
      problem,
      ['ingredients'],
      entries.map(([key]) => key),
      [entries.map(([, cell]) => quoted(cell))],
    );
    return { row, error: new Unrelated(`${problem} ${advice}`, asSkip, cause) };
  }

  recipeOf(record: Keyed): Recipe {
    const isSchema = isSchemaRecipe(record);
    if (isSchema && isOwnNode(record)) return ownRecipeOfNode(record);
    const fields = this.schema.fieldsOf(isSchema ? plainSchemaRecipe(record) : plainRecord(record));
    return recipeOf(fields, { ratingScale: this.options.ratingScale });
  }

  recordsIn(value: unknown): Keyed[] {
    if (Array.isArray(value)) return value.flatMap((item) => this.recordsIn(item));
    if (!isKeyed(value)) return [];
    if ('@type' in value) return schemaRecipesIn(value);
    if (isMealieBackup(value)) return mealieBackupRecipes(value);
    if (isKeyed(value.recipe)) return this.recordsIn(unwrappedRecipe(value, value.recipe));
    const fields = this.schema.fieldsOf(value);
    const hasLines = fields.layout.has('ingredients') || fields.layout.has('ingredient');
    if (fields.layout.has('title') && (hasLines || fields.layout.has('instructions'))) return [value];
    // A wrapper, or an object from ids or titles to recipes.
    const inner = Object.entries(value).flatMap(([key, item]) => {
      const isUntitled = isKeyed(item) && 'ingredients' in item && !this.schema.fieldsOf(item).layout.has('title');
      return isUntitled ? { title: key, ...item } : this.recordsIn(item);
    });
    return inner.length === 0 && fields.layout.has('ingredients') ? [value] : inner;
  }
}
