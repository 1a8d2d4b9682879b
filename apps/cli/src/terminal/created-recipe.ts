import type { Balance, CreatedIngredient, CreatedRecipe, Step } from '@montagu/contracts';
import { shownMethod, shownStyle } from '@montagu/core';
import { describeCost } from './cost.js';
import { bold, counted, dim, percent, table } from './output.js';

export const describeBalance = ({ volumeMl, abv, sugar, acid, kcal }: Balance): string =>
  `${volumeMl.toFixed(0)} ml, ${abv.toFixed(1)}% alcohol, ${sugar.toFixed(1)} g sugar per 100 ml, ${acid.toFixed(2)}% acid, ${kcal.toFixed(0)} kcal`;

export const describeDiets = ({
  allergens,
  mayContain,
  diets,
}: Pick<CreatedRecipe, 'allergens' | 'mayContain' | 'diets'>): string[] =>
  Object.entries({ Contains: allergens, 'May contain': mayContain, Suits: diets })
    .filter(([, names]) => names.length > 0)
    .map(([label, names]) => `${label}: ${names.join(', ')}.`);

const indented = (text: string): string => text.replace(/^/gm, '  ');

function describeSteps(steps: Step[], why: boolean): string {
  const rows = steps.flatMap(({ food, score, itemsets, itemsetCount }) => [
    [food, score.toPrecision(3), dim(counted(itemsetCount, 'itemset'))],
    ...(why ? itemsets : []).map(({ foods, support, relevance }) => [
      '',
      dim(relevance.toPrecision(3)),
      dim(`${foods.join(' + ')}, in ${percent(support, 1)} of recipes`),
    ]),
  ]);
  return table(rows, ['Added', 'Coherence', 'From']);
}

const marked = ({ line, toBuy }: CreatedIngredient): string => (toBuy ? `${line} (to buy)` : line);

function describeComponent({ name, madeFrom, makes, minutes }: CreatedIngredient): string {
  const facts = [
    makes && `makes ${makes}`,
    minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} hours`,
  ].filter(Boolean);
  return `For the ${name} ${dim(`(${facts.join(', ')})`)}\n${indented(madeFrom.map(marked).join('\n'))}`;
}

export function describeCreated(recipe: CreatedRecipe, why = false): string {
  const { name, ingredients, extras, instructions, steps, servings, style, method, glass, balance, nutrition, cost } =
    recipe;
  const facts = [...new Set([shownStyle(style), shownMethod(method), glass, servings > 1 && `serves ${servings}`])]
    .filter(Boolean)
    .join(', ');
  const lines = [...ingredients, ...extras].flatMap((ingredient, index) => {
    const { reason } = ingredient;
    const examples = reason?.examples.map(({ title }) => title).join('; ');
    const because =
      why && reason ? [`  ${dim(reason.text)}`, ...(examples ? [`  ${dim(`As in: ${examples}`)}`] : [])] : [];
    return [index < ingredients.length ? marked(ingredient) : dim(marked(ingredient)), ...because];
  });
  return [
    [bold(name) + (facts && dim(`  (${facts})`)), recipe.description, recipe.why && dim(recipe.why)]
      .filter(Boolean)
      .join('\n'),
    indented(lines.join('\n')),
    ...ingredients.filter(({ madeFrom }) => madeFrom.length > 0).map((each) => indented(describeComponent(each))),
    instructions.map((step, index) => `  ${index + 1}. ${step}`).join('\n'),
    steps.length > 0 && indented(describeSteps(steps, why)),
    dim(
      indented(
        [
          ...(balance ? [`${describeBalance(balance)}.`] : []),
          ...(!balance && nutrition ? [`About ${Math.round(nutrition.kcal / servings / 10) * 10} kcal each.`] : []),
          ...describeDiets(recipe),
        ].join('\n'),
      ),
    ),
    cost && indented(describeCost({ ...cost, lines: why ? cost.lines : [] })),
  ]
    .filter(Boolean)
    .join('\n\n');
}
