import { impossible, type MontaguError } from '@montagu/core';
import { type Vocabulary, Constraints, type Limits } from '@montagu/foods';
import type { Order } from './order.js';
import type { Need } from './rules.js';
import { listed, namesOf } from './wording.js';

/** What went wrong in the attempts at an order. */
export interface Setbacks {
  unmet?: Need;
  /** Some attempt came to a recipe that the collection holds. */
  copied?: boolean;
}

interface Hurdle {
  name: string;
  /** The order without it. */
  lift: (order: Order) => Order;
}

/** Past this many, left-out foods are tried as one constraint. */
const MOST_NAMED = 6;

function hurdlesOf({ constraints, size, style, seeds }: Order, vocabulary: Vocabulary): Hurdle[] {
  const { diets = [], avoidAllergens = [], without = [] } = constraints.limits;
  const limit = (name: string, eased: (limits: Limits) => Limits): Hurdle => ({
    name,
    lift: (order) => {
      const { limits } = order.constraints;
      return { ...order, constraints: new Constraints({ ...limits, ...eased(limits) }, vocabulary) };
    },
  });
  const but = <T>(items: readonly T[] | undefined, item: T): T[] | undefined => items?.filter((each) => each !== item);
  // What is listed first is blamed first.
  return [
    ...(size === undefined
      ? []
      : [{ name: `the size of ${size}`, lift: (order: Order) => ({ ...order, size: undefined }) }]),
    ...(style ? [{ name: `the ${style} style`, lift: (order: Order) => ({ ...order, style: undefined }) }] : []),
    ...[...new Set(diets)].map((diet) => limit(`the ${diet} diet`, (limits) => ({ diets: but(limits.diets, diet) }))),
    ...[...new Set(avoidAllergens)].map((allergen) =>
      limit(`avoiding ${allergen}`, (limits) => ({ avoidAllergens: but(limits.avoidAllergens, allergen) })),
    ),
    ...(without.length > MOST_NAMED
      ? [limit('the list of foods to leave out', () => ({ without: [] }))]
      : without.map((food) => limit(`leaving out ${food.name}`, (limits) => ({ without: but(limits.without, food) })))),
    ...(constraints.only ? [limit('using only the foods listed', () => ({ only: [] }))] : []),
    ...seeds.toReversed().map((seed) => ({
      name: `asking for ${seed.name}`,
      lift: (order: Order) => ({ ...order, seeds: but(order.seeds, seed)! }),
    })),
  ];
}

/**
 * Finds what is in the way of an order by lifting its constraints until one works, then putting back each that made no
 * difference.
 */
export function obstacleTo(
  order: Order,
  { unmet, copied }: Setbacks,
  succeeds: (eased: Order) => boolean,
  noun: string,
  vocabulary: Vocabulary,
): MontaguError {
  const worksWithout = (lifted: readonly Hurdle[]): boolean =>
    succeeds(lifted.reduce((eased, { lift }) => lift(eased), { ...order, count: 1 }));
  const hurdles = hurdlesOf(order, vocabulary);
  let blamed = hurdles.slice(0, hurdles.findIndex((_, last) => worksWithout(hurdles.slice(0, last + 1))) + 1);
  for (const hurdle of blamed.slice(0, -1)) {
    const others = blamed.filter((other) => other !== hurdle);
    if (worksWithout(others)) blamed = others;
  }
  const subject = order.seeds.length > 0 ? `${noun} with ${namesOf(order.seeds)}` : noun;
  const cause = copied
    ? `Every ${subject} that meets the request is already in the collection.`
    : `No ${subject} meets the request${unmet ? `, for want of ${unmet.name}` : ''}.`;
  const names = listed(blamed.map(({ name }) => name));
  return impossible(names ? `${cause} In the way: ${names}. Ease that and ask again.` : cause);
}
