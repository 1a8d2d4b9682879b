import type { DraftMenuResponse, MenuItem } from '@montagu/contracts';
import { didYouMean } from '@montagu/core';
import { hasNoPrice } from './cost.js';
import { describeCreated } from './created-recipe.js';
import { dim, money, sparseTable, yellow } from './output.js';

function rowOf(item: MenuItem, at: number, all: MenuItem[]): string[] {
  const { title, created, portions, price, cost, diets, unknown, missing } = item;
  const isBar = all.some((each) => each.created?.style);
  const dietsShown = isBar ? ['alcohol-free'] : ['vegan', 'vegetarian', 'gluten-free'];
  return [
    `${at + 1}`,
    title,
    created ? ['new', created.style].filter(Boolean).join(' ') : 'stored',
    portions?.toString() ?? '',
    cost && !hasNoPrice(cost)
      ? `${money(cost.total / (cost.servings ?? 1))}${cost.unpriced.length > 0 ? '+' : ''}`
      : '',
    money(price ?? cost?.price),
    cost?.margin === undefined ? '' : `${cost.margin}%`,
    diets.filter((diet) => dietsShown.includes(diet)).join(', '),
    missing
      ? yellow('no longer in the collection')
      : unknown.length > 0
        ? yellow(`not known: ${unknown.join(', ')}`)
        : '',
  ];
}

export function describeItems(items: MenuItem[]): string {
  if (items.length === 0) return 'The menu has no items.';
  const header = ['', 'Item', 'Kind', 'Portions', 'Cost', 'Price', 'Margin', 'Suits', ''];
  const isPartial = items.some(({ cost }) => cost?.unpriced.length && !hasNoPrice(cost));
  return (
    sparseTable(items.map(rowOf), header) +
    (isPartial ? dim('\n+ Something in it has no price. A margin leaves out only a little salt, pepper or oil.') : '')
  );
}

export const describeRecipes = (items: MenuItem[]): string[] =>
  items.flatMap(({ created }) => (created ? describeCreated(created) : []));

/** What a draft has to say besides its items. */
export const describeDraft = ({ understood, notUnderstood, misspellings, usedUp, shared }: DraftMenuResponse): string =>
  [
    dim(`Understood: ${understood.join('; ')}.`),
    notUnderstood.length > 0 && yellow(`Not understood: ${notUnderstood.join(', ')}.`),
    ...misspellings.map(({ suggestions }) => yellow(didYouMean(suggestions))),
    ...usedUp.map(({ name, useBy, items }) => {
      const what = useBy ? `${name} (use by ${useBy})` : name;
      return items.length > 0 ? `Uses up ${what}: ${items.join(', ')}.` : yellow(`Found no place for ${what}.`);
    }),
    ...shared.map(({ name, items }) => `Shares ${name}: ${items.join(', ')}.`),
  ]
    .filter(Boolean)
    .join('\n');
