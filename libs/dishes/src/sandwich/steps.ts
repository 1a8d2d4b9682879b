import { listed } from '@montagu/core';
import { isAmong, portionOf, rowFor, type Food } from '@montagu/foods';
import { isServedHot, type Part } from '../repertoire/craft.js';
import HANDLING from './generated/handling.js';
import type { BreadHandling } from './handling.schema.js';
import { the, type Portioned } from './mentions.js';

/** How a melt is melted: griddled in a fat, or broiled open, which keeps a crust crisp. */
export type Melting = { fat: string } | 'broiled';

/** A griddle would steam its crust soft, and add butter to what is fried already. */
export const isCrusted = ({ job, item: { preparation, flavor } }: Part): boolean =>
  (job === 'main' || job === 'partner') &&
  flavor.texture === 'crisp' &&
  (preparation?.lines.some(({ food }) => isAmong(['flour', 'starch', 'bread crumb'], food)) ?? false);

/** More minutes on a griddle would turn it to rubber. */
export const isCookedEgg = ({ job, item }: Part): boolean =>
  job === 'main' && Boolean(item.preparation?.lines.length) && isAmong(['egg', 'omelet'], item.ingredient.food);

export const isFrozen = ({ item }: Part): boolean => isAmong(HANDLING.frozen, item.ingredient.food);

/** What seasonings are worked into. */
export const hostOf = <P extends Part>(parts: readonly P[]): P | undefined =>
  ['main', 'partner', 'creamy', 'cheese', 'fresh'].flatMap((host) => parts.filter(({ job }) => job === host)).at(0);

/** How each seasoning is worked in: before the host is cooked, or else as the sandwich is built. */
export function seasoningSteps(layers: readonly Portioned[]): { before: string[]; after: string[] } {
  const host = hostOf(layers);
  const { way, lines, isCooked } = host?.item.preparation ?? {};
  const steps = { before: [] as string[], after: [] as string[] };
  for (const layer of layers.filter(({ job }) => job === 'seasoning')) {
    const step = rowFor(HANDLING.seasonings, layer.portion.food)?.step ?? 'Season {main} with {}.';
    const isEarly = isCooked && !/^(Sprinkle|Squeeze|After)/.test(step);
    const main = way && isEarly ? `the ${lines![0].ownName}` : host ? the([host]) : 'the bread';
    steps[isEarly ? 'before' : 'after'].push(step.replace('{main}', () => main).replace('{}', () => the([layer])));
  }
  return steps;
}

export function handlingOf({ portion: { unit, food } }: Portioned): BreadHandling {
  const [sliced] = HANDLING.breads;
  return unit === 'slice' ? sliced : (rowFor(HANDLING.breads, food) ?? sliced);
}

/** Whether two breads make the same kind of sandwich: both sliced, both split, or both rolled up. */
export const areFilledAlike = (first: Food, second: Food): boolean =>
  rowFor(HANDLING.breads, first) === rowFor(HANDLING.breads, second);

const verbOf = ({ job, portion }: Portioned): string =>
  rowFor(HANDLING.sauces, portion.food)?.verb ?? (job === 'creamy' ? 'spread' : 'spoon');

/** The layers by the way in which they go on. */
function arranged(layers: readonly Portioned[]): Record<string, Portioned[] | undefined> {
  const placeOf = (layer: Portioned): string => {
    const { job, portion } = layer;
    if (isFrozen(layer)) return 'frozen';
    // Quince paste is sliced, though it does a sauce's job.
    if (job === 'sauce' && isAmong(['quince paste', 'guava paste'], portion.food)) return 'filling';
    if (job === 'creamy') return verbOf(layer) === 'drizzle' ? 'spread' : verbOf(layer);
    if (job === 'sauce') return verbOf(layer);
    if (job === 'sharp' || job === 'fresh') return 'topping';
    return job === 'main' || job === 'cheese' || job === 'partner' ? 'filling' : job;
  };
  const places: Record<string, Portioned[] | undefined> = {};
  for (const layer of layers) (places[placeOf(layer)] ??= []).push(layer);
  return places;
}

type Sentence = string | false | undefined;

const isEgg = ({ portion }: Portioned): boolean => isAmong(['egg', 'omelet'], portion.food);

const hasDecks = ({ portion: { unit, quantity } }: Portioned): boolean => unit === 'slice' && quantity === 3;

const isSeveral = ({ portion: { unit, quantity = 1 } }: Portioned): boolean => unit === undefined && quantity > 1;

function spreadingStep(
  spreads: readonly Portioned[],
  bread: readonly Portioned[],
  handling: BreadHandling,
  isNamed: boolean,
): string {
  const inside = bread.some(hasDecks) ? 'over all three slices' : handling.inside;
  const where = isNamed
    ? inside.replace(/ it$/, bread.some(isSeveral) ? ' them' : ' it')
    : inside.replace(/ it$|(?<=slices)$/, (end) => `${end ? '' : ' of'} ${the(bread)}`);
  // Butter goes under anything else.
  const isButter = ({ portion }: Portioned): number => Number(portion.food.name === 'butter');
  const [first, ...rest] = spreads.toSorted((a, b) => isButter(b) - isButter(a));
  return `Spread ${the([first])} ${where}${rest.length > 0 ? `, then ${the(rest)}` : ''}.`;
}

/** Whether the bread is left as it comes. Whipped cream would melt on toast. */
function staysFresh(layers: readonly Portioned[], isFilledHot: boolean): boolean {
  return (
    layers.some(isFrozen) ||
    layers.some(({ job, portion: { food } }) =>
      job === 'bread' ? !isFilledHot && isAmong(HANDLING.bestFresh, food) : isAmong(['whipped cream'], food),
    )
  );
}

/** Nobody toasts a whole loaf. */
const toasted = (bread: Portioned): string =>
  bread.portion.unit === 'slice' && !bread.portion.ownName.endsWith('bread')
    ? `the slices of ${bread.portion.ownName}`
    : the([bread]);

/** Pickles take the heat. A slaw or a leaf would wilt. */
const isGriddledInside = ({ portion: { food, ownName } }: Portioned): boolean =>
  isAmong(HANDLING.griddled, food) || /\bpickled\b/i.test(ownName);

export const melts = ({ job, item, portion }: Portioned): boolean =>
  job === 'cheese' &&
  !item.preparation &&
  ([portion, portionOf(portion.food)].some((each) => each?.unit === 'slice') ||
    HANDLING.melting.includes(portion.food.name));

/** Cheese is melted on a hot filling. */
function meltingStep(fillings: readonly Portioned[]): string | undefined {
  const cheeses = fillings.filter(melts);
  const hot = fillings.find((layer) => layer.job === 'main' && isServedHot(layer) && !isCrusted(layer));
  return hot && cheeses.length > 0
    ? `Lay ${the(cheeses)} over ${the([hot])} while hot, and cover for a minute to melt.`
    : undefined;
}

/** A flaked filling and the mayonnaise that binds it. */
function boundIn(layers: readonly Portioned[]): [filling: Portioned, binder: Portioned] | [] {
  const filling = layers.find(
    ({ job, item, portion }) =>
      job === 'main' && !item.preparation && isAmong([...HANDLING.flaked, 'not tuna steak'], portion.food),
  );
  const binder = layers.find(({ job, portion }) => job === 'creamy' && isAmong(['mayonnaise'], portion.food));
  return filling && binder ? [filling, binder] : [];
}

export interface Heat {
  melting?: Melting;
  /** The egg that it is fried in, or the sauce that it is broiled under. */
  coating?: Portioned;
  isFilledHot: boolean;
  isUncooked: boolean;
  isCold: boolean;
}

export function assemblySteps(
  layers: readonly Portioned[],
  { melting, coating, isFilledHot, isUncooked, isCold }: Heat,
): string[] {
  const [flaked, binder] = boundIn(layers);
  const binding = flaked && `Fold ${the([binder!])} through ${the([flaked])}.`;
  const {
    bread = [],
    spread,
    filling,
    frozen,
    spoon,
    drizzle,
    dip,
    topping = [],
    finish = [],
  } = arranged(layers.filter((layer) => layer !== binder));
  const handling = bread.length > 0 ? handlingOf(bread[0]) : HANDLING.breads[0];
  const fat = typeof melting === 'object' ? melting.fat : undefined;
  const readying = isUncooked || fat || staysFresh(layers, isFilledHot) ? handling.cold : handling.ready;
  const ready = bread.length > 0 && readying?.replace('{}', () => toasted(bread[0]));
  const base = handling.base && (ready || spread ? handling.base : `${handling.base} of ${the(bread)}`);
  const within = fat ? [...topping, ...finish].filter(isGriddledInside) : [];
  const stacked = [...(filling ?? []), ...within];
  // Cheese melts best against the heat.
  if (melting) stacked.sort((a, b) => Number(a.job === 'cheese') - Number(b.job === 'cheese'));
  const verb = stacked.length > 1 ? 'Layer' : 'Arrange';
  const layering =
    stacked.length > 0 &&
    (base
      ? `${verb} ${the(stacked)} ${base.startsWith('the middle') ? 'down' : 'on'} ${base}.`
      : `Fill with ${the(stacked)}.`);
  const saucing = [spoon && `Spoon ${base ? 'on' : 'in'} ${the(spoon)}.`, drizzle && `Drizzle with ${the(drizzle)}.`];
  const toppings = [
    topping.length > 0 && `${base ? 'Top with' : 'Tuck in'} ${the(topping)}.`,
    finish.length > 0 && `Finish with ${the(finish)}.`,
  ];
  const tucked = [...topping, ...finish].filter((layer) => !within.includes(layer));

  const dipping = coating ? `, dip both sides in ${the([coating])}, well beaten` : '';
  const gratin = (sauce: Portioned): Sentence[][] => {
    const [cheeses, fried] = [stacked.filter(({ job }) => job === 'cheese'), stacked.filter(isEgg)];
    const inside = stacked.filter((layer) => !cheeses.includes(layer) && !fried.includes(layer));
    const halves = listed([...(inside.length > 0 ? [the(inside)] : []), `half of ${the(cheeses)}`]);
    return [
      [`Spread a third of ${the([sauce])} on ${base ?? 'the bread'}, and add ${halves}.`, ...saucing, 'Close.'],
      [
        'Cover the top with the rest of the sauce and the cheese.',
        'Set under a hot broiler or overhead grill for 3 to 4 minutes, until bubbling and browned.',
      ],
      [fried.length + tucked.length > 0 && `Top with ${the([...fried, ...tucked])}.`],
    ];
  };
  const decks = (): Sentence[][] => [
    [`Lay ${the(stacked.slice(0, 1))} on the first slice.`, ...saucing, 'Cover with the second.'],
    [stacked.length > 1 && `Add ${the(stacked.slice(1))}.`, ...toppings],
    ['Close with the third, pin with picks, and cut into quarters.'],
  ];
  // Each row is one step.
  const building = (): Sentence[][] => {
    if (fat)
      return [
        [layering, ...saucing],
        [
          `${handling.fold ?? 'Close'}${dipping}, and griddle in the ${fat} over medium-low heat for 3 to 4 minutes a side, pressing, until golden outside and melted within.`,
        ],
        [tucked.length > 0 ? `Open, tuck in ${the(tucked)}, close again, and cut in half.` : 'Cut in half.'],
      ];
    if (coating) return gratin(coating);
    if (melting)
      return [
        [layering, 'Set under a hot broiler or overhead grill for 1 to 2 minutes, until the cheese melts.'],
        [...saucing, ...toppings],
        [handling.close],
      ];
    if (frozen)
      return [
        [layering],
        [
          `At the last moment, scoop ${the(frozen)} ${layering ? 'on top' : base ? `onto ${base}` : 'inside'}.`,
          ...saucing,
          ...toppings,
        ],
        ['Close, and serve at once.'],
      ];
    return bread.some(hasDecks) && layering ? decks() : [[layering, ...saucing, ...toppings], [handling.close]];
  };
  const sharing = bread.some(isSeveral) && `Share the fillings between ${ready ? 'them' : the(bread)}.`;
  const spreading = spread && spreadingStep(spread, bread, handling, Boolean(ready));
  return [
    [binding],
    [!melting && !isCold && meltingStep(filling ?? [])],
    [ready, sharing, spreading],
    ...building(),
    [dip && `Serve with ${the(dip)} on the side, for dipping.`],
  ]
    .map((sentences) => sentences.filter(Boolean).join(' '))
    .filter((step) => step !== '');
}
