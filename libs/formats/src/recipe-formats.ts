import type { Recipe } from '@montagu/core';
import { isMealieBackupName } from './apps/mealie.js';
import { extensionOf, isPageName, isTableName } from './files/file-names.js';
import { isJson, jsonEntries } from './json/json.js';
import { LIMITS } from './limits.js';
import { onOneScale } from './fields/rating-scale.js';
import { recipeSchema } from './fields/recipe-headers.js';
import { RECIPE_LISTS, RecipeFinder } from './json/recipe-json.js';
import { recipesInTable } from './tables/find-recipes.js';
import { converted, type Entry, type ReadOptions } from './source.js';
import { refuseUnread } from './files/unread-formats.js';
import { wholeText } from './files/text.js';
import type { FileReader, TextFile } from './files/unpack.js';

const isPage = ({ name, head }: TextFile): boolean =>
  isPageName(name) || /^\s*<(!doctype|!-- saved from|\?xml|html|head|body|meta|script|div|article)/i.test(head);

const isCooklang = ({ name, head }: TextFile): boolean =>
  extensionOf(name) === 'cook' || /(^|\s)@[^@{}\n]{1,80}\{[^{}\n]{0,40}\}/.test(head);

const isMealMaster = ({ head }: TextFile): boolean => /^ ?(MMMMM|-----).{0,80}Meal-?Master/im.test(head);

/** Tells a file's format from its name and its start. Parsers that few imports need are loaded on first use. */
export function recipeReader(options: ReadOptions): FileReader<Recipe> {
  const schema = recipeSchema(options.columns);
  const finder = new RecipeFinder(schema, options);

  async function* recipesOf(file: TextFile): AsyncGenerator<Entry<Recipe>[], void, void> {
    const extension = extensionOf(file.name);
    if (!file.sheet && !isJson(file)) refuseUnread(file.head);
    if (isPage(file)) {
      const { pageRecipes } = await import('./pages/page.js');
      return yield pageRecipes(await wholeText(file.chunks), finder);
    }
    if (isJson(file)) {
      const keys = isMealieBackupName(file.name) ? [] : RECIPE_LISTS;
      const entries = jsonEntries(file, { keys, holdsMore: (rest) => finder.recordsIn(rest).length > 0 });
      return yield* converted(entries, (value, row) => finder.find(value, row));
    }
    if (/^ya?ml$/.test(extension)) {
      const { yamlRecords } = await import('./json/yaml.js');
      const records = yamlRecords(await wholeText(file.chunks, LIMITS.documentLength));
      return yield records.flatMap((record, index) => finder.find(record, index + 1));
    }
    if (isMealMaster(file) && !isTableName(file.name)) {
      const { mealMasterRecipes } = await import('./apps/meal-master.js');
      return yield mealMasterRecipes(await wholeText(file.chunks, LIMITS.typedLength), finder);
    }
    const table = extension === 'cook' ? undefined : await recipesInTable(file, schema, options.ratingScale);
    if (table) return void (yield* table);
    if (isCooklang(file)) {
      const { cooklangRecipe } = await import('./cooklang.js');
      return yield [cooklangRecipe(await wholeText(file.chunks, LIMITS.documentLength), file.name, finder)];
    }
    const { typedRecipes } = await import('./typed/recipes.js');
    yield* typedRecipes(await wholeText(file.chunks, LIMITS.typedLength), file.name, finder);
  }

  return (file) => onOneScale(recipesOf(file));
}
