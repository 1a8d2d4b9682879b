import { dishOf, STYLE_NAMES } from '@montagu/dishes';
import { rowAt, textAt, type Corpus } from '@montagu/corpus';
import { impossible, invalid } from '@montagu/core';
import { isKindOf, type Food, type Vocabulary } from '@montagu/foods';
import { Bar, isBottle } from './bar.js';
import { Plate, sharesOf } from './plate.js';
import { cheapest, type PartialMenu } from './search.js';
import { NO_STYLE, type MenusSection } from './section.js';
import { targetOf, type MenuTarget } from './target.js';

export interface MenuPlanOrder {
  /** With the pinned ones. Left out, it is the usual count, or as many as fit. */
  count?: number;
  pinned?: readonly number[];
  skip?: readonly number[];
  /** Parts by weight of each food group. */
  target?: Readonly<Record<string, number>>;
  admits?: (recipe: number) => boolean;
}

interface Share {
  group: string;
  share: number;
  target: number;
}

export interface Menu {
  recipes: { id: string; title: string; pinned: boolean; balance?: Share[]; style?: string; bottles?: string[] }[];
  balance?: Share[];
  distance?: number;
  guide?: string;
  styles?: string[];
  missingStyles?: string[];
  bottles?: string[];
  groceries?: string[];
}

const USUAL_COUNT = 7;
/** A menu is chosen from the best recipes: this many dishes, or this many drinks of each style. */
const POOL = { dishes: 3000, eachStyle: 200 };

const balanceOf = (shares: readonly number[], { groups, shares: aims }: MenuTarget): Share[] =>
  groups.map((group, at) => ({ group, share: shares[at], target: aims[at] }));

/** How many recipes to choose from the pool. */
function placesLeft(count: number | undefined, pinned: readonly number[], pool: readonly number[]): number {
  const most = pinned.length + pool.length;
  if (most === 0)
    throw impossible(
      'No recipe both meets the constraints and has foods that can be weighed. Drop one, or add recipes.',
    );
  if (count === undefined) return Math.max(0, Math.min(USUAL_COUNT, most) - pinned.length);
  if (count <= most) return count - pinned.length;
  throw impossible(
    `A menu of ${count} can't be filled: the recipes that fit make one of ${most} at most` +
      `${pinned.length > 0 ? `, with the ${pinned.length} pinned` : ''}. Versions of one recipe count once. ` +
      'Ask for fewer, drop a constraint, or add recipes.',
  );
}

/** Menu planning by nutritional balance (Sippel, section 5), and its counterpart for a bar. */
export class MenuPlanner {
  /** `ranking` lists the recipes, the best first. */
  constructor(
    private readonly section: MenusSection,
    private readonly corpus: Corpus,
    private readonly vocabulary: Vocabulary,
    private readonly ranking: Uint32Array,
  ) {}

  plan(order: MenuPlanOrder): Menu {
    const pinned = [...new Set(order.pinned)];
    const { count } = order;
    if (count !== undefined && pinned.length > count)
      throw invalid(`${pinned.length} recipes are pinned, but count is ${count}.`);
    const barred = new Set([...pinned, ...(order.skip ?? [])]);
    const admits = (recipe: number): boolean => !barred.has(recipe) && (order.admits?.(recipe) ?? true);
    if (!dishOf(this.corpus.domain).isDrink) return this.planFood(pinned, count, admits, targetOf(order.target));
    if (Object.keys(order.target ?? {}).length > 0)
      throw invalid("A target is for food. A bar's list covers the styles with few bottles.");
    return this.planBar(pinned, count, admits);
  }

  private planFood(
    pinned: number[],
    count: number | undefined,
    admits: (recipe: number) => boolean,
    target: MenuTarget,
  ): Menu {
    const { section } = this;
    const isWeighed = (recipe: number): boolean => section.richness[recipe] > 0;
    const pool = this.poolOf(pinned, [POOL.dishes], (recipe) => (isWeighed(recipe) && admits(recipe) ? 0 : -1));
    const weighedPins = pinned.filter(isWeighed);
    const dishes = [...pool, ...weighedPins].map((recipe) => ({
      shares: sharesOf(section, recipe, target),
      foods: rowAt(this.corpus.foods, recipe),
    }));
    const plate = new Plate(dishes, target);
    const recipes = [...pinned, ...this.choose(plate, pool, weighedPins.length, placesLeft(count, pinned, pool))];
    const each = recipes.map((recipe) => sharesOf(section, recipe, target));
    const weighed = recipes.filter(isWeighed).length || 1;
    const shares = target.groups.map((_, group) => each.reduce((sum, own) => sum + own[group], 0) / weighed);
    return {
      recipes: recipes.map((recipe, at) => ({ ...this.entryOf(recipe, pinned), balance: balanceOf(each[at], target) })),
      balance: balanceOf(shares, target),
      distance: Math.hypot(...shares.map((share, group) => share - target.shares[group])),
      guide: target.guide,
    };
  }

  private planBar(pinned: number[], count: number | undefined, admits: (recipe: number) => boolean): Menu {
    const { styles } = this.section;
    const room = STYLE_NAMES.map(() => POOL.eachStyle);
    const pool = this.poolOf(pinned, room, (recipe) =>
      styles[recipe] !== NO_STYLE && admits(recipe) ? styles[recipe] : -1,
    );
    const free = placesLeft(count, pinned, pool);
    const wanted = this.stylesWanted(pool, pinned, free);
    const fitting = pool.filter((recipe) => wanted.has(styles[recipe]));
    const bar = new Bar(this.section, [...fitting, ...pinned], this.vocabulary);
    const chosen = this.choose(bar, fitting, pinned.length, free);
    const recipes = [...pinned, ...chosen.sort((a, b) => styles[a] - styles[b])];
    const stylesOf = (drinks: number[]): string[] =>
      STYLE_NAMES.filter((_, style) => drinks.some((drink) => styles[drink] === style));
    const [stock, covered] = [this.stockFor(recipes), stylesOf(recipes)];
    const names = (foods: Food[]): string[] => foods.map(({ name }) => name).sort();
    return {
      recipes: recipes.map((recipe) => ({
        ...this.entryOf(recipe, pinned),
        style: STYLE_NAMES[styles[recipe]],
        bottles: names(this.stockFor([recipe]).filter(isBottle)),
      })),
      styles: covered,
      missingStyles: stylesOf(pool).filter((style) => !covered.includes(style)),
      bottles: names(stock.filter(isBottle)),
      groceries: names(stock.filter((food) => !isBottle(food))),
    };
  }

  /** A list too short for every style takes the collection's commonest, since the cheapest would all be mixers. */
  private stylesWanted(pool: readonly number[], pinned: readonly number[], free: number): Set<number> {
    const { styles } = this.section;
    const counts = new Uint32Array(NO_STYLE + 1);
    for (const style of styles) counts[style]++;
    const offered = new Set(pool.map((recipe) => styles[recipe]));
    const lacking = [...offered].filter((style) => !pinned.some((recipe) => styles[recipe] === style));
    return lacking.length < free
      ? offered
      : new Set(lacking.sort((a, b) => counts[b] - counts[a] || a - b).slice(0, free));
  }

  /** A bottle of bourbon also serves the drink that asks only for whiskey. */
  private stockFor(recipes: readonly number[]): Food[] {
    const ids = new Set(recipes.flatMap((recipe) => [...rowAt(this.section.poured, recipe)]));
    const foods = Array.from(ids, (id) => this.vocabulary.foods[id]);
    return foods.filter(
      (food) => !food.traits.has('vague') || !foods.some((other) => other !== food && isKindOf(other, food)),
    );
  }

  /** The best recipes, until each shelf is full. A second version of a recipe, by title or by foods, is passed over. */
  private poolOf(pinned: readonly number[], room: number[], shelfOf: (recipe: number) => number): number[] {
    const keysOf = (recipe: number): string[] => [
      `title ${textAt(this.corpus.titles, recipe).toLowerCase()}`,
      `foods ${rowAt(this.corpus.foods, recipe).join()}`,
    ];
    const taken = new Set(pinned.flatMap(keysOf));
    const most = room.reduce((sum, places) => sum + places);
    const pool: number[] = [];
    for (let at = 0; at < this.ranking.length && pool.length < most; at++) {
      const recipe = this.ranking[at];
      const shelf = shelfOf(recipe);
      if (shelf < 0 || room[shelf] === 0) continue;
      const keys = keysOf(recipe);
      if (keys.some((key) => taken.has(key))) continue;
      for (const key of keys) taken.add(key);
      room[shelf]--;
      pool.push(recipe);
    }
    return pool;
  }

  /** The draft's candidates are the pool and then the pinned recipes. */
  private choose(draft: PartialMenu, pool: readonly number[], pins: number, count: number): number[] {
    for (let pin = 0; pin < pins; pin++) draft.add(pool.length + pin);
    return cheapest(draft, pool.length, count).map((candidate) => pool[candidate]);
  }

  private entryOf(recipe: number, pinned: readonly number[]): Menu['recipes'][number] {
    return {
      id: textAt(this.corpus.ids, recipe),
      title: textAt(this.corpus.titles, recipe),
      pinned: pinned.includes(recipe),
    };
  }
}
