import { fromJson, toJson, type JsonValue } from '@bufbuild/protobuf';
import { MenuService, PlanMenuResponseSchema, type MenuRecipe, type PlanMenuResponse } from '@montagu/contracts';
import { useEffect, useEffectEvent } from 'react';
import { call, codeOf } from '../../api/client.js';
import { useTask } from '../../api/use-task.js';
import { toggled } from '../../controls/toggles.js';
import { after, type Timeline } from '../../controls/undoing.js';
import { useDraft } from '../../controls/use-stored.js';
import { objectionTo } from '../../recipe/analyses.js';
import { useDietChange } from '../../shell/use-diet.js';
import type { KitchenFilter } from './limits.js';

interface Order {
  count: number;
  /** The dishes to carry over, if they suit the diets. */
  keep: MenuRecipe[];
  skip: string[];
  /** The view asked for it on opening, and the user didn't. */
  isUnasked?: boolean;
}

/** A menu that has arrived. It is plain JSON, so that the tab can keep it. */
interface Plan extends Pick<Order, 'count' | 'skip'> {
  menu: JsonValue;
  pins: string[];
  /** Which dishes could not be carried over, and why. */
  dropped: string[];
}

interface Plans extends Timeline<Plan> {
  shown: Plan;
}

interface Planning extends Pick<Plan, 'count' | 'pins' | 'dropped'> {
  menu?: PlanMenuResponse;
  isPending: boolean;
  error: Error | null;
  /** No recipe fits the menu that the view opens with, which is no failure of the user's. */
  isEmpty: boolean;
  togglePin: (id: string) => void;
  resize: (count: number) => void;
  planAnother: () => void;
  /** Lets the dishes that were passed over come again. */
  startOver: () => void;
  plans?: Plans;
  restore: (plan: Plan, versions: Timeline<Plan>) => void;
}

const UNPLANNED: Omit<Plan, 'menu'> = { count: 5, skip: [], pins: [], dropped: [] };

/** The server serves a pinned dish whatever the diets, so each is checked first. */
async function planned(limits: KitchenFilter, { count, keep, skip }: Order, pins: string[]): Promise<Plan> {
  const { collection } = limits;
  const objections = await Promise.all(keep.map(({ id }) => objectionTo({ collection, recipeId: id }, limits)));
  const pinned = keep.filter((_, at) => !objections[at]).map(({ id }) => id);
  const request = { ...limits, pinned, skip, count: Math.max(count, pinned.length) };
  return {
    count,
    skip,
    menu: toJson(PlanMenuResponseSchema, await call(MenuService.method.planMenu, request)),
    pins: pins.filter((id) => pinned.includes(id)),
    dropped: keep.flatMap(({ title }, at) =>
      objections[at] ? [`${title} is no longer kept: ${objections[at]}.`] : [],
    ),
  };
}

const isImpossible = (error: unknown): boolean => codeOf(error) === 'FAILED_PRECONDITION';

/** The menu that the view opens with is as long as a small collection allows. */
async function firstPlan(limits: KitchenFilter, order: Order): Promise<Plan> {
  try {
    return await planned(limits, order, []);
  } catch (error) {
    if (!isImpossible(error)) throw error;
    const menu = await call(MenuService.method.planMenu, limits);
    return { ...UNPLANNED, count: menu.recipes.length, menu: toJson(PlanMenuResponseSchema, menu) };
  }
}

/** The tab's menu for a collection. It changes only when another is asked for and arrives, so trying a diet costs nothing. */
export function usePlan(limits: KitchenFilter): Planning {
  const [plans, setPlans] = useDraft<Plans>(`plans.${limits.collection}`);
  const { count, skip, pins, dropped } = plans?.shown ?? UNPLANNED;
  const menu = plans && fromJson(PlanMenuResponseSchema, plans.shown.menu, { ignoreUnknownFields: true });
  const kept = menu?.recipes.filter(({ id }) => pins.includes(id)) ?? [];
  const others = menu?.recipes.filter(({ id }) => !pins.includes(id)) ?? [];

  const asking = useTask<Order, Plan>(`plan.${limits.collection}`, {
    run: (order) => (order.isUnasked ? firstPlan(limits, order) : planned(limits, order, pins)),
    keep: (plan) => setPlans({ shown: plan, ...(plans && after(plans.shown, plans)) }),
  });
  const ask = (change: Partial<Order>): void => asking.start({ count, keep: kept, skip, ...change });
  const startOver = (): void => ask({ skip: [] });
  const begin = useEffectEvent(() => void (!plans && !asking.isPending && ask({ isUnasked: true })));
  useEffect(() => begin(), []);
  // What is on its way is asked for again, and a failure under other diets no longer applies.
  useDietChange(`plan.${limits.collection}`, limits, () =>
    asking.isPending || !plans ? ask(asking.order ?? {}) : asking.drop(),
  );

  const isEmpty = Boolean(asking.order?.isUnasked) && isImpossible(asking.error);
  return {
    menu,
    count: asking.isPending ? asking.order!.count : count,
    pins,
    dropped,
    isPending: asking.isPending,
    error: isEmpty ? null : asking.error,
    isEmpty,
    togglePin: (id) => plans && setPlans({ ...plans, shown: { ...plans.shown, pins: toggled(pins, id) } }),
    resize: (next) => ask({ count: next, keep: [...kept, ...others].slice(0, Math.max(next, kept.length)) }),
    planAnother: () => ask({ skip: [...skip, ...others.map(({ id }) => id)] }),
    startOver,
    plans,
    restore: (shown, versions) => (asking.drop(), setPlans({ shown, ...versions })),
  };
}
