import { invalid, type Recipe } from '@montagu/core';
import { linesOf, referenceTo } from '../fields/ingredient-lines.js';
import { isBlank } from '../fields/layout.js';
import { sectionLabeled } from '../section-labels.js';
import { stemOf } from '../files/file-names.js';
import { count, LIMITS } from '../limits.js';
import type { RecipeFinder } from '../json/recipe-json.js';
import { attempt, type Entry, type Keyed, listOf, quoted, Unrelated } from '../source.js';
import { frontMatterOf } from '../json/yaml.js';
import { TypedRecipe, fieldLabeled } from './draft.js';
import { type TypedLine, linesOfText } from './lines.js';
import { foodsIn, linesInProse, sentencesOf } from './prose.js';
import { type Passage, passagesOf } from './titles.js';
import { hasAmount, isCommand, isMeasured } from './wording.js';

const BATCH = 200;
const STORY_LENGTH = 2000;
/** A longer list with hardly an amount in it is an index. */
const BARE_LIST_LINES = 20;
const BOOK_PART = /^((table of )?contents|index|preface|foreword|introduction|glossary)$/i;

/** Whether lines that nothing labels as ingredients read as such. */
function isList(lines: string[]): boolean {
  const amounts = lines.filter(hasAmount).length;
  if (lines.length > BARE_LIST_LINES && amounts * 10 < lines.length) return false;
  return amounts > 1 || lines.some((line) => isMeasured(line) || foodsIn(line).length > 0);
}

/** The ingredients of a recipe told wholly in prose. A preface names foods too, but measures none and gives no orders. */
function linesOfStory(paragraphs: string[]): string[] {
  if (paragraphs.join('').length > STORY_LENGTH) return [];
  const lines = linesInProse(paragraphs, []);
  return lines.some(isMeasured) || paragraphs.flatMap(sentencesOf).some(isCommand) ? lines : [];
}

function recordOf({ ingredients, steps, remarks, details, isLabeled, isOldStyle }: TypedRecipe): Keyed | undefined {
  if (isLabeled || isList(ingredients)) {
    const unlisted =
      isOldStyle && !isLabeled && ingredients.length <= LIMITS.lines ? linesInProse(steps, ingredients) : [];
    return {
      ...details,
      introduction: remarks.join('\n'),
      ingredients: [...ingredients, ...unlisted],
      instructions: steps,
    };
  }
  const instructions = [...remarks, ...steps];
  const told = linesOfStory(instructions);
  return told.length > 0 ? { ...details, ingredients: told, instructions } : undefined;
}

function entryOf({ number: row, title, lines }: Passage, metadata: Keyed, finder: RecipeFinder): Entry<Recipe> {
  const name = title ? quoted(title) : 'The opening text';
  if (lines.reduce((sum, { text }) => sum + text.length, 0) > LIMITS.recipeLength) {
    return { row, error: invalid(`${name} runs past the limit of ${count(LIMITS.recipeLength)} characters.`) };
  }
  const record = BOOK_PART.test(title ?? '') ? undefined : recordOf(new TypedRecipe(lines));
  if (!record) return { row, skipped: `${name} lists no ingredients.` };
  return attempt(row, () => finder.recipeOf({ name: title, ...metadata, ...record }));
}

/** A notebook with a recipe to a line: "Gimlet: 2 oz gin, 1 oz lime cordial. Shake." */
function oneLinePassages(lines: TypedLine[]): Passage[] | undefined {
  const passages = lines.map((line): Passage => {
    const [start, title] = /^([^:]{2,60}?)(?::| [-–—]) (?=[^,;]*[,;])/.exec(line.text) ?? [];
    if (!start || fieldLabeled(title) || hasAmount(title)) return { number: line.number, lines: [line] };
    const [list, ...steps] = sentencesOf(line.text.slice(start.length));
    const texts = [`Ingredients: ${list}`, ...(steps.length > 0 ? [`Steps: ${steps.join(' ')}`] : [])];
    return { number: line.number, title, lines: texts.map((text) => ({ ...line, text })) };
  });
  return passages.filter(({ title }) => title).length * 3 > lines.length * 2 ? passages : undefined;
}

const keyFor = (metadata: Keyed, ...fields: string[]): string | undefined =>
  Object.keys(metadata).find((key) => fields.includes(fieldLabeled(key) ?? '') && !isBlank(metadata[key]));

/** The recipe whose front matter lists its ingredients. The text below gives the steps, or else describes it. */
function recordInMetadata(metadata: Keyed, lines: TypedLine[]): Keyed {
  const listKey = keyFor(metadata, 'ingredients') ?? 'ingredients';
  // Chowdown lists the recipes that this one is put together from.
  const components = listOf(metadata.components).map(referenceTo);
  const record = { ...metadata, [listKey]: [...components, ...linesOf(metadata[listKey])] };
  const texts = lines.map(({ text }) => text);
  if (keyFor(metadata, 'instructions') || lines.length === 0) return { introduction: texts.join('\n'), ...record };
  const { details, steps, remarks } = new TypedRecipe([{ ...lines[0], text: 'Ingredients' }, ...lines]);
  const told = steps.length > 0 ? { steps, introduction: remarks.join('\n') } : { introduction: texts.join('\n') };
  return { ...details, ...told, ...record };
}

/** Whether a passage is a recipe by itself, where a heading could as well name a part of one. */
function standsAlone({ lines }: Passage): boolean {
  const { ingredients, steps } = new TypedRecipe(lines);
  return ingredients.length > 0 && steps.length > 0;
}

/** The one recipe of a text whose front matter is about it, and not about a book of them. */
function describedRecipe(
  metadata: Keyed,
  lines: TypedLine[],
  passages: Passage[],
  fileName: string,
  finder: RecipeFinder,
): Entry<Recipe> | undefined {
  const [title, body] = lines[0]?.heading === 1 ? [lines[0].text, lines.slice(1)] : [undefined, lines];
  const named = { recipe: stemOf(fileName), name: title, ...metadata };
  if (keyFor(metadata, 'ingredients') || 'components' in metadata) {
    return attempt(1, () => finder.recipeOf(recordInMetadata(named, body)));
  }
  const isOne = passages.length > 1 && passages.length < BATCH && (title ?? keyFor(metadata, 'title'));
  if (!isOne || passages.filter(standsAlone).length > 1) return undefined;
  // A list of specs has no steps anywhere. The parts of one recipe share theirs.
  const listing = passages.filter((passage) => new TypedRecipe(passage.lines).ingredients.length > 0);
  const hasMethod = lines.some((line) => line.heading && sectionLabeled(line.text) === 'steps');
  if (listing.length > 1 ? !hasMethod : listing[0]?.title && !keyFor(metadata, 'title')) return undefined;
  const entry = entryOf({ number: 1, title, lines: body }, named, finder);
  return 'skipped' in entry ? undefined : entry;
}

/** The recipes of plain text or Markdown, each numbered by the line of its title. */
export function* typedRecipes(
  text: string,
  fileName: string,
  finder: RecipeFinder,
): Generator<Entry<Recipe>[], void, void> {
  const { metadata, body } = frontMatterOf(text);
  const lines = linesOfText(body);
  const passages = oneLinePassages(lines) ?? passagesOf(lines);
  const described = describedRecipe(metadata, lines, passages, fileName, finder);
  if (described) return yield [described];
  // A file of one recipe may leave the title to its own name.
  const shared = passages.length === 1 ? { recipe: stemOf(fileName), ...metadata } : {};
  let found = false;
  for (let at = 0; at < passages.length; at += BATCH) {
    const entries = passages.slice(at, at + BATCH).map((passage) => entryOf(passage, shared, finder));
    found ||= entries.some((entry) => !('skipped' in entry));
    // One fault says more than a skip for each paragraph of a file that holds no recipes.
    if (found || passages.length > BATCH) yield entries;
  }
  const advice = 'Type each as a title, then an ingredient a line, then a blank line.';
  if (!found) throw new Unrelated(`No recipe was found. ${advice}`, 'The file is not a recipe.');
}
