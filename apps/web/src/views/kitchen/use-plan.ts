import { fromJson, toJson, type JsonValue } from '@bufbuild/protobuf';
import { MenuService, PlanMenuResponseSchema, type MenuRecipe, type PlanMenuResponse } from '@montagu/contracts';
import { useEffect, useEffectEvent } from 'react';
import { call } from '../../api/client.js';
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
}

/** A menu that has arrived. It is plain JSON, so that the tab can keep it. */
interface Plan extends Omit<Order, 'keep'> {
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

/** The tab's menu for a collection. It changes only when another is asked for and arrives, so trying a diet costs nothing. */
export function usePlan(limits: KitchenFilter): Planning {
  const [plans, setPlans] = useDraft<Plans>(`plans.${limits.collection}`);
  const { count, skip, pins, dropped } = plans?.shown ?? UNPLANNED;
  const menu = plans && fromJson(PlanMenuResponseSchema, plans.shown.menu, { ignoreUnknownFields: true });
  const kept = menu?.recipes.filter(({ id }) => pins.includes(id)) ?? [];
  const others = menu?.recipes.filter(({ id }) => !pins.includes(id)) ?? [];

  const asking = useTask<Order, Plan>(`plan.${limits.collection}`, {
    run: (order) => planned(limits, order, pins),
    keep: (plan) => setPlans({ shown: plan, ...(plans && after(plans.shown, plans)) }),
  });
  const ask = (change: Partial<Order>): void => asking.start({ count, keep: kept, skip, ...change });
  const startOver = (): void => ask({ skip: [] });
  const begin = useEffectEvent(() => void (!plans && !asking.isPending && startOver()));
  useEffect(() => begin(), []);
  // What is on its way is asked for again, and a failure under other diets no longer applies.
  useDietChange(`plan.${limits.collection}`, limits, () =>
    asking.isPending || !plans ? ask(asking.order ?? {}) : asking.drop(),
  );

  return {
    menu,
    count: asking.isPending ? asking.order!.count : count,
    pins,
    dropped,
    isPending: asking.isPending,
    error: asking.error,
    togglePin: (id) => plans && setPlans({ ...plans, shown: { ...plans.shown, pins: toggled(pins, id) } }),
    resize: (next) => ask({ count: next, keep: [...kept, ...others].slice(0, Math.max(next, kept.length)) }),
    planAnother: () => ask({ skip: [...skip, ...others.map(({ id }) => id)] }),
    startOver,
    plans,
    restore: (shown, versions) => (asking.drop(), setPlans({ shown, ...versions })),
  };
}
