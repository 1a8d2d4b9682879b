import type { Recipe } from '@montagu/core';
import { LINE_BREAK, tidy } from '../files/text.js';
import { lineOf } from '../fields/ingredient-lines.js';
import type { RecipeFinder } from '../json/recipe-json.js';
import { attempt, type Entry, type Keyed } from '../source.js';

const UNITS = new Map(
  (
    'x=,ea=,sm=small,md=medium,lg=large,cn=can,pk=package,pn=pinch,dr=drop,ds=dash,ct=carton,bn=bunch,sl=slice,' +
    't=tsp,ts=tsp,T=tbsp,tb=tbsp,fl=fl oz,c=cup,pt=pint,qt=quart,ga=gallon,oz=oz,lb=lb,ml=ml,cb=ml,cl=cl,dl=dl,l=l,' +
    'mg=mg,cg=cg,dg=dg,g=g,kg=kg'
  )
    .split(',')
    .map((pair) => pair.split('=') as [string, string]),
);

const START = /^ ?(MMMMM|-----).{0,80}Meal-?Master/i;
const END = /^ ?(MMMMM|-----)\s*$/;
const HEADING = /^ ?(?:MMMMM|-----)-*([^-].{0,80}?)[-\s]*$/;
const FIELD = /^\s*(Title|Categories|Yield|Servings):(.*)/i;
/** Seven places for the amount and two for the unit. The food starts at the twelfth. */
const INGREDIENT = /^([\d ./-]{7}) ([A-Za-z ]{2}) +(\S.*)/;
/** Where the right one of two columns starts. */
const SECOND_COLUMN = 41;

function ingredientIn(text: string): string | undefined {
  const [, amount, code, food] = INGREDIENT.exec(text) ?? [];
  if (!food) return undefined;
  const unit = UNITS.get(code.trim()) ?? UNITS.get(code.trim().toLowerCase());
  if (unit === undefined && code.trim() && !amount.trim()) return undefined;
  return lineOf({ amount: tidy(amount), unit: unit ?? code, food });
}

/** The one or two ingredients of a row, or none if it is no ingredient row. */
function ingredientsIn(row: string): string[] {
  const isSplit = row.slice(SECOND_COLUMN - 2, SECOND_COLUMN).trim() === '';
  const right = isSplit ? ingredientIn(row.slice(SECOND_COLUMN)) : undefined;
  const left = ingredientIn(right ? row.slice(0, SECOND_COLUMN) : row);
  return right ? [left ?? '', right] : left ? [left] : [];
}

/** A food that starts with a hyphen goes on from the one above. */
function joinContinued(lines: string[]): string[] {
  const joined: string[] = [];
  for (const line of lines.filter(Boolean)) {
    if (line.startsWith('-') && joined.length > 0) joined[joined.length - 1] += ` ${line.replace(/^-+ ?/, '')}`;
    else joined.push(line);
  }
  return joined;
}

function recordOf(rows: string[]): Keyed {
  const fields: Keyed = {};
  // Two columns are read down the left, then down the right, under each heading.
  const parts: { left: string[]; right: string[] }[] = [{ left: [], right: [] }];
  let prose = '';
  for (const [at, row] of rows.entries()) {
    const [field, heading, [left, right]] = [FIELD.exec(row), HEADING.exec(row), ingredientsIn(row)];
    const part = parts[parts.length - 1];
    if (field && !prose) fields[field[1]] = field[2].replace(/^ *None *$/, '');
    else if (heading) {
      const listsMore = rows.slice(at + 1, at + 3).some((next) => ingredientsIn(next).length > 0);
      if (listsMore) parts.push({ left: [`${tidy(heading[1]).replace(/:$/, '')}:`], right: [] });
      else prose += '\n\n';
    } else if (left !== undefined && (!prose.trim() || /^.{0,6}\d/.test(row))) {
      part.left.push(left);
      if (right) part.right.push(right);
    } else if (prose || row.trim()) prose += `${row.trim()}\n`;
  }
  return {
    ...fields,
    ingredients: parts.flatMap(({ left, right }) => joinContinued([...left, ...right])),
    instructions: prose.split(/\n\n|\n(?=\d\d?[.)] )/).map(tidy),
  };
}

/** The recipes of a Meal-Master file, each numbered by its first line. The mail around them is passed over. */
export function mealMasterRecipes(text: string, finder: RecipeFinder): Entry<Recipe>[] {
  const recipes: { row: number; rows: string[] }[] = [];
  let open: string[] | undefined;
  for (const [at, row] of text.split(LINE_BREAK).entries()) {
    if (START.test(row)) recipes.push({ row: at + 1, rows: (open = []) });
    else if (END.test(row)) open = undefined;
    else open?.push(row.replaceAll('\u00a0', ' '));
  }
  return recipes.map(({ row, rows }) => attempt(row, () => finder.recipeOf(recordOf(rows))));
}
