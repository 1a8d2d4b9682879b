import {
  inSentence,
  isAmong,
  LineReader,
  plainIngredient,
  portionOf,
  rowFor,
  scaled,
  type Amount,
  type KnownIngredient,
  type Vocabulary,
} from '@montagu/foods';
import { forKitchen, heaped, spooned } from '../repertoire/amounts.js';
import { clashTest } from '../repertoire/clashes.js';
import { cookingOf } from '../repertoire/cooking.js';
import {
  isServedHot,
  type Craft,
  type Draft,
  type Extra,
  type Finished,
  type Part,
  type Serving,
  type Slot,
} from '../repertoire/craft.js';
import type { Item } from '../repertoire/item.js';
import { amountIn } from '../repertoire/patterns.js';
import { numberedName } from '../repertoire/prose.js';
import { Repertoire } from '../repertoire/repertoire.js';
import { classicOf, coatOf, keptBy, type SandwichForm } from './classics.js';
import CLASHES from './generated/clashes.js';
import WEIGHTS from './generated/critic.js';
import FORMS from './generated/forms.js';
import HANDLING from './generated/handling.js';
import PALETTES from './generated/palettes.js';
import PATTERNS from './generated/patterns.js';
import { JOB_FACTS, type SandwichJob } from './jobs.js';
import { the, type Portioned } from './mentions.js';
import { offTheShelf } from './names.js';
import { sandwichJobOf, shareOf, usualAmount } from './placing.js';
import { readyingSteps } from './readying.js';
import { assemblySteps, handlingOf, hostOf, isCookedEgg, isCrusted, isFrozen, melts, seasoningSteps } from './steps.js';
import { sandwichDescription, sandwichName } from './wording.js';

/** A kitchen's own patties may be left raw by their recipe, and its meatballs cooked. */
const HOUSE_COOKING = 'Cook or reheat {} as the house does, to 165°F (74°C) inside.';

const slotsOf = (jobs: readonly string[]): Slot[] => jobs.map((job) => ({ job }));

const COOKING_OILS = ['vegetable oil', 'olive oil', 'coconut oil'];

/** The oil and salt that steps call for and their own lines don't give, each with its remark. */
function staplesFor(parts: readonly Part[], readying: readonly string[]): [name: string, remark: string][] {
  const preparations = parts.flatMap(({ item }) => item.preparation ?? []);
  const makings = [{ steps: readying, lines: [] }, ...preparations];
  const isWanted = (words: RegExp, kinds: string[]): boolean =>
    makings.some(({ steps, lines }) => words.test(steps.join(' ')) && !lines.some(({ food }) => isAmong(kinds, food)));
  const staples: [string, string][] = [];
  if (isWanted(/\b(oiled|(little|with) oil)\b/, COOKING_OILS)) {
    // No second bottle is opened. The oil of a plain way comes first, as it is listed beside this.
    const lines = [...preparations.filter(({ way }) => way), ...preparations].flatMap((each) => each.lines);
    const open = lines.find(({ food }) => isAmong(COOKING_OILS, food))?.food.name;
    const isDressing = /(rub|Toss [^.]*) with a little oil/.test(readying.join(' '));
    staples.push([
      open ?? (isDressing ? 'olive oil' : 'vegetable oil'),
      open || isDressing ? ', as needed' : ', for cooking',
    ]);
  }
  if (isWanted(/\b(salt|salted water|season)\b(?! (beef|cod))/i, ['salt'])) staples.push(['salt', ', to taste']);
  return staples;
}

/** The one baguette of a shop's sandwich is a short one, and no whole loaf. */
function asSingle({ food, ownName }: KnownIngredient, { quantity, unit }: Amount): Partial<KnownIngredient> {
  const isWhole = food.name === 'baguette' && quantity === 1 && !unit && !/\bdemi\b/i.test(ownName);
  return isWhole ? { ownName: `demi ${ownName}`, name: `demi ${food.name}` } : {};
}

const forMany = (servings: number): string =>
  `The amounts are for ${servings} sandwiches. Cook in batches if need be, share the fillings equally, and build each one as below.`;

/** One bread, a center, and one thing each for fat, acid and crunch. */
export class SandwichCraft implements Craft<SandwichForm> {
  readonly mostIngredients = 12;
  readonly usualServings = 1;
  readonly repertoire: Repertoire;
  readonly weights = WEIGHTS;
  readonly noveltyWeight = 0.75;
  readonly pairWeight = 1.15;
  readonly jobs = JOB_FACTS;
  readonly shrinks = true;
  readonly forms = new Map(
    Object.entries(FORMS).map(([name, { needs, may, griddled, onlyIfNamed }]) => [
      name,
      { name, needs: slotsOf(needs), may: slotsOf(may), isHot: griddled, onlyIfNamed },
    ]),
  );
  readonly jobOf = sandwichJobOf;
  readonly clash = clashTest(CLASHES);

  constructor(private readonly vocabulary: Vocabulary) {
    this.repertoire = new Repertoire({ palettes: PALETTES, patterns: PATTERNS }, new LineReader(vocabulary));
  }

  conflict(first: KnownIngredient, second: KnownIngredient): string | undefined {
    return this.jobOf(first.food) === 'bread' && this.jobOf(second.food) === 'bread'
      ? 'would have two breads'
      : undefined;
  }

  readied(item: Item): Item {
    const { food, state, ownName, madeFrom, product, prep } = item.ingredient;
    // Where the prawns in stock are cooked ones, the line must say so, or a cook might take raw ones.
    if (state === 'cooked' && product && isAmong(['poultry', 'seafood'], food))
      return { ...item, ingredient: inSentence({ ...item.ingredient, ownName: product.name }) };
    // Nobody buys it.
    if (ownName === 'white sauce' && !item.preparation && !prep && !product)
      return this.repertoire.made(ownName) ?? item;
    if (item.preparation || state === 'cooked' || rowFor(HANDLING.seasonings, food)) return item;
    const isRawProtein = food.group === 'protein' && food.traits.has('needs cooking');
    if (madeFrom.length > 0 && !isRawProtein) return item;
    const isDriedPulse = state === 'dried' && food.ancestors.some(({ name }) => name === 'legume');
    const row = cookingOf('usual', item.ingredient);
    const isRaw = isDriedPulse || food.traits.has('needs cooking');
    if (!isRaw && !row?.foods.includes(food.name)) return item;
    // One thigh is cooked, though the shelf says thighs.
    const name = isAmong(['poultry'], food) ? numberedName({ ...item.ingredient, ...portionOf(food) }) : ownName;
    const how = prep ? HOUSE_COOKING : (row?.step ?? 'Cook {} right through, as the packet says.');
    const step = how.replaceAll('{}', () => `the ${offTheShelf(name, item.ingredient)}`);
    return { ...item, preparation: { lines: [], steps: [step], minutes: row?.minutes ?? 20, isCooked: true } };
  }

  formOf(title: string, slots: readonly Required<Slot>[]): SandwichForm {
    const classic = classicOf(title);
    // An original's amounts may feed a family, so only its shape is kept.
    const needs = slotsOf(slots.map(({ job }) => job));
    const isHot = (classic.build ?? 'decks') !== 'decks' && needs.some(({ job }) => job === 'cheese');
    return { ...classic, name: title, needs, may: [], isHot, keeps: isHot ? keptBy(classic) : [] };
  }

  finish({ parts, form }: Draft<SandwichForm>, serving: Serving): Finished | undefined {
    const { servings, units, offer } = serving;
    const needsPan = ({ job, item }: Part): boolean =>
      job === 'seasoning' && rowFor(HANDLING.seasonings, item.ingredient.food)?.cooked === true;
    // Bread and salt is no sandwich.
    if (parts.length > 1 && !hostOf(parts) && !parts.some(({ job }) => job === 'sauce' || job === 'sharp'))
      return undefined;
    const host = hostOf(parts)?.item;
    const isRaw = (host?.preparation?.way ? host.preparation.lines[0] : host?.ingredient)?.food.traits.has(
      'needs cooking',
    );
    if (parts.some(needsPan) && !(isRaw && host?.preparation?.isCooked)) return undefined;

    const plain = (name: string): KnownIngredient => plainIngredient(this.vocabulary.get(name));
    const isNew = ({ food }: KnownIngredient): boolean => !parts.some(({ item }) => item.ingredient.food === food);
    const isMelt =
      form.isHot &&
      parts.some(({ job, item }) => job === 'cheese' && !isAmong(HANDLING.unmelting, item.ingredient.food));
    const isAsked = parts.some(({ job, item }) => job === 'cheese' && serving.seeds.includes(item));
    if (form.isHot && (isMelt ? parts.some(isFrozen) : !isAsked && !form.keeps)) return undefined;
    const isGratin = isMelt && form.build === 'gratin' && coatOf(parts, form) !== undefined;
    const isGriddled = isMelt && !isGratin && !parts.some((part) => isCrusted(part) || isCookedEgg(part));
    // A raw egg is a coat only where the griddle will cook it.
    const coat = isGratin || isGriddled ? coatOf(parts, form) : undefined;
    // The butter of a melt is what it is griddled in.
    const butter = parts.find(({ item }) => isGriddled && !item.preparation && item.ingredient.food.name === 'butter');
    const fat =
      butter?.item.ingredient ?? (isGriddled ? (offer(plain('butter')) ?? offer(plain('olive oil'))) : undefined);
    if (isGriddled && !fat) return undefined;
    const extras: Extra[] = [];
    if (fat && !butter) {
      const ingredient = { ...fat, ...scaled({ ...fat, quantity: 2, unit: 'teaspoon' }, servings, units) };
      extras.push({ ingredient, role: 'seasoning', remark: ', for the griddle' });
    }

    const times = ({ job, item }: Part, line: KnownIngredient, factor: number): KnownIngredient => ({
      ...line,
      ...(item.preparation?.makes ? (job === 'sharp' ? heaped : spooned) : forKitchen)(line, factor, units),
    });
    const layers = parts.map((part): Portioned => {
      const usual = times(part, this.roughly(part), shareOf(part, parts));
      if (part.job === 'bread' && form.build === 'decks' && usual.unit === 'slice')
        return { ...part, portion: { ...usual, quantity: 3 } };
      // The egg of a coat is beaten, and not fried by itself.
      if (part === coat && !isGratin) return { ...part, portion: { ...usual, quantity: 1, unit: undefined } };
      const own = part.item.preparation?.lines.length ? undefined : serving.ownAmountOf?.(usual);
      return { ...part, portion: own ? times(part, { ...usual, ...own, ...asSingle(usual, own) }, 1) : usual };
    });
    const { isUncooked, isCold } = serving;
    const cooled = isCold ? layers.filter(isServedHot) : [];
    const readying = readyingSteps(layers, isUncooked);
    for (const [name, remark] of staplesFor(parts, [...readying.cold, ...readying.hot])) {
      const ingredient = offer(plain(name));
      if (ingredient && isNew(ingredient)) extras.push({ ingredient, role: 'seasoning', remark });
    }
    const seasoning = seasoningSteps(layers);
    const isFilledHot = readying.hot.length > 0 || parts.some(isServedHot);
    const liesOpen = layers.some((layer) => layer.job === 'bread' && handlingOf(layer).base !== undefined);
    const isBroiled = isMelt || (liesOpen && parts.some(isCrusted) && layers.some(melts));
    const melting = fat ? { fat: offTheShelf(fat.ownName, fat) } : isBroiled ? 'broiled' : undefined;
    const coating = coat && layers[parts.indexOf(coat)];
    const named = layers.filter((layer) => isGratin || layer !== coating);
    return {
      name: sandwichName(named, form, isMelt, serving),
      description: sandwichDescription(named, isGriddled),
      unprepared: coating && !isGratin ? [coating.item] : undefined,
      ingredients: layers.map((layer) => times(layer, layer.portion, servings)),
      extras,
      firstSteps: servings > 1 ? [forMany(servings), ...seasoning.before] : seasoning.before,
      coldSteps: readying.cold,
      steps: [
        ...readying.hot,
        ...(cooled.length > 0 ? [`Spread out ${the(cooled)} to cool, and chill before building.`] : []),
        ...seasoning.after,
        ...assemblySteps(
          layers.filter((layer) => layer.item !== butter?.item && layer !== coating),
          { melting, coating, isFilledHot, isUncooked, isCold },
        ),
      ],
    };
  }

  roughly({ job, item: { ingredient } }: Part): KnownIngredient {
    if (ingredient.quantity !== undefined) return ingredient;
    const rows = job === 'seasoning' ? HANDLING.seasonings : HANDLING.amounts.filter((row) => row.job === job);
    const written = rowFor<{ foods: string[]; amount: string }>(rows, ingredient.food)?.amount;
    const amount = written ? amountIn(written, this.repertoire.reader) : usualAmount(ingredient, job as SandwichJob);
    return { ...ingredient, ...amount };
  }
}
