import { advised, impossible, listed, type MontaguError, type Steps } from '@montagu/core';
import { Constraints, type Limits, type Vocabulary } from '@montagu/foods';
import { effortNamed, type Order } from './order.js';

const ONLY_STOCK = 'using only what is in stock';
const ADVICE = 'Ease that and ask again.';
/** Nobody should be told to ease a guest's diet or allergy. */
const SAFE_ADVICE = 'Ask for something else that keeps to the diets and allergens.';

/** What went wrong in the attempts at an order. */
export interface Setbacks {
  /** The role of something that nothing could be. */
  unfilled?: string;
  /** Some attempt came to a recipe that the collection holds. */
  copied?: boolean;
}

interface Hurdle {
  name: string;
  isAboutHealth?: boolean;
  /** The order without it. */
  lift: (order: Order) => Order;
}

/** Past this many, left-out foods are tried as one constraint. */
const MOST_NAMED = 6;

const allBut = <T>(items: readonly T[] | undefined, item: T): T[] => items?.filter((each) => each !== item) ?? [];

function hurdlesOf(
  { constraints, size, style, seeds, wishes, shunned, theme, effort, budgets, shelf }: Order,
  vocabulary: Vocabulary,
): Hurdle[] {
  const { diets = [], avoidAllergens = [], without = [] } = constraints.limits;
  const hurdle = (name: string, eased: (order: Order) => Partial<Order>): Hurdle => ({
    name,
    lift: (order) => ({ ...order, ...eased(order) }),
  });
  const limit = (name: string, eased: (limits: Limits) => Limits): Hurdle =>
    hurdle(name, ({ constraints: { limits }, shelf }) => {
      const next = new Constraints({ ...limits, ...eased(limits) }, vocabulary);
      return { constraints: next, shelf: constraints.only && !next.only ? undefined : shelf };
    });
  // What is listed first is blamed first.
  return [
    size !== undefined && hurdle(`the size of ${size}`, () => ({ size: undefined })),
    style !== undefined && hurdle(`the ${style} style`, () => ({ style: undefined })),
    ...budgets.map((budget) => hurdle(budget.name, (order) => ({ budgets: allBut(order.budgets, budget) }))),
    effort.name === 'bought' && hurdle('using only bought things', () => ({ effort: effortNamed('quick', seeds) })),
    ...wishes.map((wish) =>
      hurdle(`the wish "${wish.name}"`, (order) => ({
        wishes: allBut(order.wishes, wish),
        isUncooked: order.isUncooked && !wish.uncooked,
      })),
    ),
    ...shunned.map((wish) =>
      hurdle(`the wish "not ${wish.name}"`, (order) => ({ shunned: allBut(order.shunned, wish) })),
    ),
    theme !== undefined && hurdle(`keeping to the shape of "${theme.title}"`, () => ({ theme: undefined })),
    ...[
      ...[...new Set(diets)].map((diet) =>
        limit(`the ${diet} diet`, (limits) => ({ diets: allBut(limits.diets, diet) })),
      ),
      ...[...new Set(avoidAllergens)].map((allergen) =>
        limit(`avoiding ${allergen}`, (limits) => ({ avoidAllergens: allBut(limits.avoidAllergens, allergen) })),
      ),
    ].map((each) => ({ ...each, isAboutHealth: true })),
    ...(without.length > MOST_NAMED
      ? [limit('the list of foods to leave out', () => ({ without: [] }))]
      : without.map((item) =>
          limit(`leaving out ${item.ownName}`, (limits) => ({ without: allBut(limits.without, item) })),
        )),
    shelf?.isStrict === true && !constraints.only && hurdle(ONLY_STOCK, () => ({ shelf: undefined })),
    constraints.only !== undefined && limit('using only the foods listed', () => ({ only: [] })),
    ...seeds
      .toReversed()
      .map((seed) =>
        hurdle(`asking for ${seed.item.ingredient.ownName}`, (order) => ({ seeds: allBut(order.seeds, seed) })),
      ),
  ].filter((each) => each !== false);
}

/**
 * Finds what is in the way of an order by lifting its constraints until one works, then putting back each that made no
 * difference.
 */
export function* obstacleTo(
  order: Order,
  { unfilled, copied }: Setbacks,
  fill: (eased: Order) => Steps<{ recipes: unknown[] }>,
  noun: string,
  vocabulary: Vocabulary,
): Steps<MontaguError> {
  function* worksWithout(lifted: readonly Hurdle[]): Steps<boolean> {
    const { recipes } = yield* fill(lifted.reduce((eased, { lift }) => lift(eased), { ...order, count: 1 }));
    return recipes.length > 0;
  }
  const hurdles = hurdlesOf(order, vocabulary);
  let blamed: Hurdle[] = [];
  for (let count = 1; count <= hurdles.length && blamed.length === 0; count++) {
    if (yield* worksWithout(hurdles.slice(0, count))) blamed = hurdles.slice(0, count);
  }
  for (const hurdle of blamed.slice(0, -1)) {
    if (yield* worksWithout(allBut(blamed, hurdle))) blamed = allBut(blamed, hurdle);
  }
  const seeds = listed(order.seeds.map(({ item }) => item.ingredient.ownName));
  const subject = seeds ? `${noun} with ${seeds}` : noun;
  const cause = copied
    ? `Every ${subject} that meets the request is already in the collection.`
    : `No ${subject} meets the request${unfilled ? `, for want of ${unfilled}` : ''}.`;
  const names = listed([...new Set(blamed.map(({ name }) => name))]);
  if (!names) return impossible(cause);
  const problem = `${cause} In the way: ${names}.`;
  if (blamed.some(({ isAboutHealth }) => isAboutHealth)) return impossible(`${problem} ${SAFE_ADVICE}`);
  const isShort = blamed.some(({ name }) => name === ONLY_STOCK);
  return isShort ? advised(impossible(problem), 'short-stock', ADVICE) : impossible(`${problem} ${ADVICE}`);
}
