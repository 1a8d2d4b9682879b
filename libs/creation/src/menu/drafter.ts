import {
  advised,
  daysBetween,
  quoted,
  SOON_DAYS,
  impossible,
  invalid,
  mapInSteps,
  mix,
  MontaguError,
  reworded,
  notFound,
  oneWithTitle,
  titleSuggestion,
} from '@montagu/core';
import { DISHES } from '@montagu/dishes';
import {
  readCreated,
  readRecipe,
  type Food,
  type KnownIngredient,
  type LineReader,
  type WrittenRecipe,
} from '@montagu/foods';
import type { Creator } from '../creator.js';
import { ownDishesOf } from '../existing.js';
import type { CreatedRecipe, Creation, CreationRequest, TasteProfile } from '../request.js';
import { readBrief, type Brief } from '../wishes/brief.js';
import { misspellingsIn, refusalOf } from '../wishes/misspellings.js';
import { understoodIn } from '../wishes/words.js';
import { foodsOf, memberOf, type Member } from './member.js';
import { readMenuBrief } from './menu-brief.js';
import { openPlaces, placeOf, uses, type MenuPlace, type Quota } from './quotas.js';
import { overusedIn, unusedIn, worthOf, type MenuSoFar } from './worth.js';

/** A stored recipe, by id or title, or a created one. */
export type MenuItem = string | (WrittenRecipe & { name: string } & Pick<Member, 'style' | 'palette' | 'form'>);

type Shared = 'brief' | 'diets' | 'avoidAllergens' | 'without' | 'fromStock' | 'maxCost' | 'maxKcal' | 'effort';

export interface MenuOrder extends Pick<CreationRequest, Shared | 'adventure' | 'units' | 'randomSeed'> {
  /** With the kept items. */
  count?: number;
  quotas?: readonly Quota[];
  keep?: readonly MenuItem[];
  unlike?: readonly MenuItem[];
  useUp?: readonly string[];
  /** Year, month and day. */
  today: string;
}

interface Use {
  name: string;
  items: string[];
  useBy?: string;
}

/** `recipes` holds only the new ones. */
export interface MenuDraft extends Omit<Creation, 'units'> {
  usedUp: Use[];
  shared: Use[];
}

const USUAL_COUNT = 6;
const MOST_NEW = 20;
/** How many recipes each angle gives, and how many angles of one kind are tried for a place. */
const DRAWS = 3;
const ANGLES = 2;
const ROUNDS = 3;
/** What the creator makes when it is left alone is a little better, on average, than what it is pushed to. */
const PUSHED = 0.4;

const isRefusal = (error: unknown): error is MontaguError =>
  error instanceof MontaguError && error.code === 'FAILED_PRECONDITION';

const isUnderstood = ({ foods, without, wishes, shunned, originals }: Brief): boolean =>
  [foods, without, wishes, shunned, originals].some(({ length }) => length > 0);

/** A few of some things, starting at a place that the salt picks. */
const someOf = <T>(all: readonly T[], salt: number, count = ANGLES): T[] =>
  all.slice(0, count).map((_, at) => all[((salt >>> 0) + at) % all.length]);

/**
 * Creates a menu an item at a time. For each place it asks the creator from several angles (freely, around something
 * to use up, around a prep to share, in a style that the menu lacks), and takes what adds the most.
 */
export class Drafter {
  private cachedOwnDishes?: Set<Food>[];

  constructor(
    private readonly creator: Creator,
    private readonly reader: LineReader,
  ) {}

  /** It takes seconds, so it yields after each small step, and a server can answer others meanwhile. */
  *draft(order: MenuOrder): Generator<void, MenuDraft> {
    const { keep = [], unlike = [], randomSeed = 0 } = order;
    const said = readMenuBrief(order.brief ?? '');
    const words = this.wordsOf(said.rest);
    const saysMore = said.count !== undefined || said.quotas.length + said.useUp.length > 0;
    const brief = isUnderstood(words) || !saysMore ? said.rest : '';
    const notes: string[] = [];
    const quotas = [...(order.quotas ?? []), ...said.quotas];
    const members = yield* mapInSteps(keep, (item) => this.read(item));
    const asked = quotas.reduce((sum, { count }) => sum + (count ?? 1), 0);
    const count = order.count ?? said.count ?? Math.max(USUAL_COUNT, asked, members.length + 1);
    const places = this.placesOf(quotas, asked, members, count);
    const { soon, expired } = this.dated(order.today);
    const named = this.reader.named([...(order.useUp ?? []), ...said.useUp], (note) => notes.push(note));
    const useUp = [...new Map([...named, ...soon].map((each) => [each.product?.name ?? each.food, each])).values()];
    const barred = order.fromStock ? expired : [];
    for (const { product } of barred) notes.push(`${product!.name} is past its use-by date, so it is not used.`);

    const turnedDown = yield* mapInSteps(unlike, (item) => this.read(item));
    const menu = { members, unlike: turnedDown, ownDishes: this.ownDishes, useUp };
    const whole = placeOf(order, words, this.creator.knowledge);
    const { without, fromStock, maxCost, maxKcal, effort, adventure, units } = order;
    const answers: Creation[] = [];
    for (const [at, place] of places.entries()) {
      const request = {
        ...{ without, fromStock, maxCost, maxKcal, effort, adventure, units, style: place?.style || undefined },
        servings: this.creator.knowledge.craft.usualServings,
        brief: [brief, place?.brief].filter(Boolean).join('. '),
        diets: [...(order.diets ?? []), ...(place?.diets ?? [])],
        avoidAllergens: [...(order.avoidAllergens ?? []), ...(place?.avoidAllergens ?? [])],
        taste: tasteFor(menu, barred),
        randomSeed: mix(mix(randomSeed) + at),
      };
      // The lines are read again as the menu's sheets will read them, and must keep every promise then too.
      const allows = (member: Member): boolean =>
        whole.allows(member) && (place?.allows(member) ?? true) && !barred.some((each) => uses(member, each));
      const { member, ...answer } = yield* this.best(request, menu, allows, place);
      members.push(member);
      answers.push(answer);
    }

    const usersOf = (has: (member: Member) => boolean): string[] => members.filter(has).map(({ title }) => title);
    const sharable = new Set(members.flatMap(({ preps, purchases }) => [...preps, ...purchases]));
    return {
      recipes: answers.flatMap(({ recipes }) => recipes),
      usedUp: useUp.map((each) => ({
        name: each.product?.name ?? each.ownName,
        useBy: each.product?.useBy,
        items: usersOf((member) => uses(member, each)),
      })),
      shared: [...sharable]
        .map((name) => ({ name, items: usersOf(({ preps, purchases }) => preps.has(name) || purchases.has(name)) }))
        .filter(({ items }) => items.length > 1),
      understood: [
        `${count} in all`,
        ...understoodIn({ ...words, seeds: [] }),
        ...quotas.map((quota) => `${quota.count ?? 1} ${this.placeFor(quota).name}`),
      ],
      notUnderstood: words.unknown,
      misspellings: misspellingsIn(words.unknown, this.reader),
      notes: [...new Set([...notes, ...answers.flatMap((answer) => answer.notes)])],
    };
  }

  /** One for each new item: first the quotas' that no kept item meets, then the free ones, which are `undefined`. */
  private placesOf(
    quotas: readonly Quota[],
    asked: number,
    kept: readonly Member[],
    count: number,
  ): (MenuPlace | undefined)[] {
    const room = count - kept.length;
    if (room < 1)
      throw advised(
        invalid(`A menu of ${count} with ${kept.length} kept has no room for a new item.`),
        'full-menu',
        'Raise the count, or keep fewer.',
      );
    if (room > MOST_NEW)
      throw invalid(
        `From 1 to ${MOST_NEW} items can be new, but a menu of ${count} with ${kept.length} kept has room for ${room}.`,
      );
    if (asked > count) throw invalid(`The quotas ask for ${asked} items, and the menu has ${count}. Raise the count.`);
    const places = quotas.flatMap((quota) => Array<MenuPlace>(quota.count ?? 1).fill(this.placeFor(quota)));
    const open = openPlaces(places, kept);
    if (open.length > room)
      throw impossible(
        `The kept items leave room for ${room}, but the quotas need ${open.length} more: ${open.map(({ name }) => name).join('; ')}. Keep fewer.`,
      );
    return Array.from({ length: room }, (_, at) => open.at(at));
  }

  private placeFor(quota: Quota): MenuPlace {
    const words = this.wordsOf(quota.brief ?? '');
    // It may be a diet, and the menu would seem to meet it.
    if (words.unknown.length > 0)
      throw refusalOf(
        invalid(`"${words.unknown[0].slice(0, 100)}" was not understood, so no item can be promised to be that.`),
        words.unknown,
        this.reader,
        'Try a diet, a food or a flavor.',
      );
    const place = placeOf(quota, words, this.creator.knowledge);
    if (!place.name || quota.count === 0)
      throw invalid(
        'A quota needs a count above 0, and a diet, an allergen, a style or a wish. To have none of something, write "no".',
      );
    return place;
  }

  private *best(
    request: CreationRequest & { randomSeed: number },
    menu: MenuSoFar,
    allows: (member: Member) => boolean,
    place?: MenuPlace,
  ): Generator<void, Creation & { member: Member }> {
    const what = place ? `the item that is "${place.name}"` : `item ${menu.members.length + 1}`;
    for (let round = 0; round < ROUNDS; round++) {
      const randomSeed = mix(request.randomSeed + round);
      let best: { worth: number; answer: Creation & { member: Member } } | undefined;
      let free: Creation | undefined;
      for (const angle of [{ count: DRAWS * 2 }, ...this.anglesFor(request, menu, randomSeed)]) {
        let creation: Creation;
        try {
          creation = yield* this.creator.creating({ ...request, count: DRAWS, ...angle, randomSeed });
        } catch (error) {
          if (free && error instanceof MontaguError) continue;
          if (!isRefusal(error)) throw error;
          const lead = `Can't make ${what}${request.fromStock ? ' from the stock' : ''}.`;
          throw reworded(error, (text) => `${lead} ${text}`);
        }
        const bought = creation.recipes.map(({ ingredients }) => ingredients.find(({ toBuy }) => toBuy));
        if (request.fromStock && !free && bought.every(Boolean))
          throw impossible(`Can't make ${what} from the stock, which has no ${bought[0]!.name}.`);
        // An angle is no excuse for a wish that goes unmet.
        const isPushed = free !== undefined;
        free ??= creation;
        if (creation.notes.length > free.notes.length) continue;
        for (const recipe of creation.recipes) {
          yield;
          const member = this.read(recipe);
          const worth = allows(member) ? worthOf(member, menu) - (isPushed ? PUSHED : 0) : -Infinity;
          if (worth > (best?.worth ?? -Infinity)) best = { worth, answer: { ...free, recipes: [recipe], member } };
        }
      }
      if (best) return best.answer;
    }
    throw impossible(
      `Nothing that differs from the rest of the menu fits ${what}. Ask for fewer items, or allow more.`,
    );
  }

  private anglesFor({ style }: CreationRequest, menu: MenuSoFar, salt: number): CreationRequest[] {
    const [{ members }, unused] = [menu, unusedIn(menu)];
    const preps = [
      ...new Set(
        members.flatMap(({ ingredients }) => ingredients.filter(({ prep }) => prep).map(({ ownName }) => ownName)),
      ),
    ];
    const { styles } = DISHES[this.creator.knowledge.domain];
    const lacking = style ? [] : styles.filter((each) => !members.some((member) => member.style === each));
    return [
      ...[...unused.slice(0, 1), ...someOf(unused.slice(1), salt, ANGLES * 2 - 1)].map(({ ownName }) => ({
        keep: [ownName],
      })),
      ...someOf(preps, salt).map((name) => ({ keep: [name] })),
      ...someOf(lacking, salt).map((each) => ({ style: each })),
    ];
  }

  /** The stock that is about to expire, the most urgent first, and that which has. */
  private dated(today: string): { soon: KnownIngredient[]; expired: KnownIngredient[] } {
    const dated = this.reader.house.stock
      .filter(({ product }) => product.useBy && product.amountOnHand?.quantity !== 0)
      .map((item) => ({ item, days: daysBetween(today, item.product.useBy!) }))
      .sort((a, b) => a.days - b.days);
    return {
      soon: dated.filter(({ days }) => days >= 0 && days <= SOON_DAYS).map(({ item }) => item),
      expired: dated.filter(({ days }) => days < 0).map(({ item }) => item),
    };
  }

  private wordsOf(text: string): Brief {
    return readBrief(text, { reader: this.reader, originalNamed: this.creator.originalNamed });
  }

  private read(item: MenuItem | CreatedRecipe): Member {
    const { reader, creator } = this;
    if (typeof item !== 'string') return memberOf(item.name, readCreated(item, reader), item, creator.knowledge);
    const { id, title, ingredients } = this.stored(item);
    return memberOf(title, readRecipe(ingredients, reader.within(id)).ingredients, {}, creator.knowledge);
  }

  /** A recipe of the collection: as it is now, or in a large collection as it was trained. */
  stored(name: string): { id: string; title: string; ingredients: string[] } {
    const { recipes, isWhole } = this.reader.house.records;
    const found = recipes.find(({ id }) => id === name) ?? oneWithTitle(name, recipes);
    const original = (found ?? isWhole) ? undefined : this.creator.originalNamed(name);
    if (original) return { id: name, title: original.title, ingredients: [...original.lines] };
    if (found) return found;
    throw notFound(
      `The collection has no recipe with the id or the title ${quoted(name)}.${titleSuggestion(name, recipes)}`,
    );
  }

  /** Of a large collection, the creator itself avoids copies. */
  private get ownDishes(): Set<Food>[] {
    return (this.cachedOwnDishes ??= ownDishesOf(this.reader).map(foodsOf));
  }
}

/** Leans the creator to what is still to be used up or is being bought anyway, and away from what the menu has enough of. */
function tasteFor(menu: MenuSoFar, barred: readonly KnownIngredient[]): TasteProfile {
  const { members } = menu;
  const bought = members.flatMap(({ parts, purchases }) => parts.filter(({ ownName }) => purchases.has(ownName)));
  const weights = new Map<Food | undefined, number>([
    ...bought.map(({ food }) => [food, 0.1] as const),
    ...overusedIn(members).map((food) => [food, -0.4] as const),
    ...members.map(({ lead }) => [lead, -0.6] as const),
    ...unusedIn(menu).map(({ food }) => [food, 0.6] as const),
    ...barred.map(({ food }) => [food, -1] as const),
  ]);
  return { foods: [...weights].flatMap(([food, weight]) => (food ? { food, weight } : [])), pairs: [] };
}
