import { listed, type Allergen } from '@montagu/core';
import { isIce } from '@montagu/dishes';
import { allergensIn, roughGramsOf, shareUsedBy, weightOf, type Ingredient } from '@montagu/foods';
import { dietsOf, nameOf, ownContents, unknownIn, type Served } from './served.js';

/** A stretch of a label's text. */
export interface Run {
  text: string;
  bold?: boolean;
}

export interface Label {
  title: string;
  ingredients: Run[];
  allergens: Allergen[];
  mayContain: Allergen[];
  warnings: string[];
}

const separated = (groups: Run[][]): Run[] => groups.flatMap((runs, at) => (at > 0 ? [{ text: ', ' }, ...runs] : runs));

const bracketed = (groups: Run[][]): Run[] =>
  groups.length > 0 ? [{ text: ' (' }, ...separated(groups), { text: ')' }] : [];

const inBold = (allergens: Allergen[]): Run[][] => allergens.map((text) => [{ text, bold: true }]);

/** An allergen that the name says is bold there, as in "egg yolks". Any other follows in brackets. */
function named(name: string, allergens: Allergen[]): Run[] {
  const said = allergens.filter((allergen) => new RegExp(`\\b${allergen}s?\\b`, 'i').test(name));
  const pieces = said.length > 0 ? name.split(new RegExp(`\\b((?:${said.join('|')})s?)\\b`, 'i')) : [name];
  return [
    ...pieces.map((text, at) => ({ text, bold: at % 2 === 1 })),
    ...bracketed(inBold(allergens.filter((allergen) => !said.includes(allergen)))),
  ];
}

/** Neighbors of one kind become one run. */
function joined(runs: Run[]): Run[] {
  const all: Run[] = [];
  for (const { text, bold = false } of runs.filter((run) => run.text)) {
    if (all.at(-1)?.bold === bold) all.at(-1)!.text += text;
    else all.push({ text, bold });
  }
  return all;
}

function weighed(ingredient: Ingredient): number | undefined {
  const makes = ingredient.prep?.makes;
  const [share, batch] = makes ? [shareUsedBy(ingredient), roughGramsOf(makes)] : [];
  return typeof share === 'number' && batch ? share * batch : roughGramsOf(ingredient);
}

export function labelOf(item: Served): Label {
  const unweighed = new Set<string>();
  const spelled = new Set<unknown>();

  /** The heaviest first. What is on two lines is listed once. */
  function listOf(ingredients: readonly Ingredient[]): Run[][] {
    const entries = new Map<string, { ingredient: Ingredient; grams: number }>();
    for (const ingredient of ingredients.filter(({ food }) => !isIce(food))) {
      const { ownName, contains, garnish, food } = ingredient;
      const grams = weighed(ingredient);
      if (grams === undefined && !garnish && !food?.traits.has('staple')) unweighed.add(ownName);
      const key = `${contains} ${ownName.toLowerCase()}`;
      entries.set(key, { ingredient, grams: (entries.get(key)?.grams ?? 0) + (grams ?? weightOf(ingredient).grams) });
    }
    return [...entries.values()].sort((a, b) => b.grams - a.grams).map(({ ingredient }) => runsOf(ingredient));
  }

  /** A prep is spelled out where it is first met, and after that gives only its allergens. */
  function runsOf(ingredient: Ingredient): Run[] {
    const { ownName, prep, contains } = ingredient;
    if (!prep?.parts.length || spelled.has(prep)) return named(nameOf(ingredient), allergensIn(contains));
    spelled.add(prep);
    const more = inBold(allergensIn(ownContents(ingredient, 'contains')));
    return [{ text: ownName }, ...bracketed([...listOf(prep.parts), ...more])];
  }

  const remarked = item.mentioned.filter(({ contains }) => allergensIn(contains).length > 0);
  const ingredients = joined(separated(listOf([...item.ingredients, ...remarked])));
  const { allergens, mayContain } = dietsOf(item);
  const unknown = unknownIn(item);
  const warnings = [
    unknown.length > 0 && `Not fully known, so there may be other allergens: ${listed(unknown)}.`,
    unweighed.size > 0 && `Not weighed, so the order may be wrong: ${listed([...unweighed])}.`,
  ].filter((warning) => warning !== false);
  return { title: item.title, ingredients, allergens, mayContain, warnings };
}
