import { invalid, type Recipe } from '@montagu/core';
import { linesIn, printedList, splitLabels } from './cells.js';
import { checkRecipe } from '../check.js';
import { ingredientsOf } from './ingredient-lines.js';
import { sellingPriceOf } from './money.js';
import { ratingOf } from './rating-scale.js';
import type { RecipeField, RecipeFields } from './recipe-headers.js';
import { methodNamed, servingIn } from './serving.js';
import { isKeyed, listOf, quoted } from '../source.js';
import { countOf, minutesOf, textOf } from './values.js';

const MEAL = /^(breakfast|brunch|lunch|dinner|supper|snack|dessert|appetizer|starter|(main|side)( course| dish)?)s?$/i;
/** Titles under such a header are those of preps. */
const PREP_HEADER = /^(prep|batch|sub[ _-]?recipe|syrup)s?([ _-]?(name|item|recipe))?$/i;
const METHOD_WORDS = 3;
const GARNISH_LENGTH = 80;

export const withoutStepNumber = (step: string): string => step.replace(/^(step \d+[.:)]?|\d\d?[.)])(\s+|$)/i, '');

function stepsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(stepsOf);
  if (isKeyed(value)) {
    if (value['@type'] === 'HowToSection' && !value.itemListElement && !value.text) return [];
    return stepsOf(value.itemListElement ?? value.steps ?? value.text ?? value.instruction ?? value.step ?? value.name);
  }
  if (typeof value !== 'string') return [];
  return (
    printedList(value)?.flatMap(stepsOf) ??
    linesIn(value).map((step) => withoutStepNumber(step).replace(/^#+ (.*?):?$/, '$1:'))
  );
}

/** Tags and the like, from a list or a cell. */
export function labelsOf(value: unknown): string[] {
  const labels = typeof value === 'string' ? (printedList(value.trim()) ?? splitLabels(value)) : listOf(value);
  return labels.map(textOf).filter(Boolean);
}

/** A short garnish is an ingredient; a long one is a step. */
function garnishOf(text: string): { lines: string[]; steps: string[] } {
  if (text.length > GARNISH_LENGTH || /\.\s/.test(text)) return { lines: [], steps: [text] };
  const garnish = text.replace(/^garnish(ed)?( with|:)\s*/i, '').replace(/\.$/, '');
  if (/^(|none|no garnish)$/i.test(garnish)) return { lines: [], steps: [] };
  return { lines: [/garnish/i.test(garnish) ? garnish : `${garnish}, for garnish`], steps: [] };
}

/** Ids that count from one in every copy of an app are left out, and a catalog's numbers get its name. */
function idOf(fields: RecipeFields): unknown {
  const id = fields.get('id');
  const header = fields.column('id')?.header ?? '';
  if (typeof id === 'object') return undefined;
  if (/^\d[.,]\d+E\+\d+$/.test(textOf(id))) {
    throw invalid(`A spreadsheet has rounded the id to ${quoted(id)}. Format the column as text.`);
  }
  if (/^id(Drink|Meal)$/.test(header)) return `the${header === 'idDrink' ? 'cocktail' : 'meal'}db-${textOf(id)}`;
  const isApp = ['slug', 'working_time'].some((key) => fields.layout.headers.includes(key));
  return isApp && typeof id === 'number' ? undefined : id;
}

/** Of "4" and "4 sandwiches", the one that says more. */
const yieldOf = (fields: RecipeFields): string | undefined =>
  listOf(fields.get('yield'))
    .map(textOf)
    .filter((text) => text !== '0')
    .sort((a, b) => b.length - a.length)[0];

/** Apps keep a description and notes apart, and neither may be lost. */
const descriptionOf = (fields: RecipeFields): string =>
  [...new Set(fields.all('description').flatMap(listOf).map(textOf))]
    .filter(Boolean)
    .join('\n\n')
    .replaceAll('\r\n', '\n');

const isWord = (text: string): boolean => text.split(' ', METHOD_WORDS + 1).length <= METHOD_WORDS;

/** "Method" heads the steps in British books, and "Preparation" may hold no more than "Shaken". */
function preparationOf(fields: RecipeFields): { steps: string[]; method?: string; glass?: string } {
  const isNumbered = fields.layout.of('instructions').some(({ number }) => number !== undefined);
  const methods = stepsOf(fields.get('method'));
  const stated = methods.length === 1 && isWord(methods[0]) ? methods.pop() : undefined;
  const given = stepsOf(isNumbered ? fields.all('instructions') : fields.get('instructions'));
  const steps = given.length > 0 ? given : methods;
  const glass = textOf(fields.get('glass'));
  const serving = servingIn(steps, glass !== '');
  const word = stated ?? (steps.length === 1 && isWord(steps[0]) ? steps[0] : '');
  return { steps, method: methodNamed(word) ?? serving.method ?? stated?.toLowerCase(), glass: glass || serving.glass };
}

interface Overrides {
  ratingScale?: number;
  /** The lines, where they were gathered from several rows. */
  lines?: string[];
}

/** The recipe in a row or object of any make. */
export function recipeOf(fields: RecipeFields, { ratingScale, lines }: Overrides = {}): Recipe {
  const text = (field: RecipeField): string => textOf(fields.get(field));
  const minutes = (field: RecipeField): number | undefined =>
    minutesOf(fields.get(field), fields.column(field)?.header);

  const { steps, method, glass } = preparationOf(fields);
  const garnish = garnishOf(text('garnish'));
  const ingredients = lines ?? ingredientsOf(fields);
  const [mealType, ...courses] = labelsOf(fields.get('mealType'));
  const asPrep = PREP_HEADER.test(fields.column('title')?.header ?? '') ? ['prep'] : [];
  const tags = [...new Set([...fields.all('tags').flatMap(labelsOf), ...courses, ...asPrep])];
  const rating = fields.get('rating');
  const votes = isKeyed(rating) ? (rating.ratingCount ?? rating.reviewCount) : fields.get('ratingCount');
  return checkRecipe({
    id: idOf(fields),
    title: textOf(fields.literal('title')).replace(/\s+/g, ' '),
    ingredients: ingredients.length > 0 ? [...ingredients, ...garnish.lines] : [],
    instructions: [...steps, ...garnish.steps],
    description: descriptionOf(fields),
    tags,
    source: text('source'),
    yield: yieldOf(fields),
    prepMinutes: minutes('prepMinutes'),
    cookMinutes: minutes('cookMinutes'),
    totalMinutes: minutes('totalMinutes'),
    mealType: mealType ?? tags.find((tag) => MEAL.test(tag)),
    method,
    glass,
    rating: ratingOf(rating, fields.column('rating')?.header, ratingScale),
    ratingCount: countOf(votes),
    price: sellingPriceOf(fields.get('price')),
  });
}
