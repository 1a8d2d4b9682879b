import { listed, type Method } from '@montagu/core';
import { LineReader, plainIngredient, scaled, type KnownIngredient, type Vocabulary } from '@montagu/foods';
import { clashTest } from '../repertoire/clashes.js';
import type { Craft, Draft, Extra, Finished, Part, Serving, Slot } from '../repertoire/craft.js';
import type { Item } from '../repertoire/item.js';
import { Repertoire } from '../repertoire/repertoire.js';
import { balanceOf } from './balance/balance.js';
import { batchOf } from './balance/batch.js';
import { poursOf } from './balance/pours.js';
import { likelyMethod, styleOf } from './balance/recognition.js';
import { isBalanced } from './balance/verdict.js';
import { formulaOf, readFormulas, type Formula } from './formula.js';
import { garnishFor, spoken } from './garnishes.js';
import CLASHES from './generated/clashes.js';
import WEIGHTS from './generated/critic.js';
import PALETTES from './generated/palettes.js';
import PATTERNS from './generated/patterns.js';
import { glassFor, servedMl, sizedGlass } from './glasses.js';
import { JOB_FACTS } from './jobs.js';
import { measured, startingAmount } from './measuring.js';
import { onMetricJigger } from './metric.js';
import { drinkJobOf } from './placing.js';
import { makingStep, mixingSteps } from './steps.js';
import { drinkDescription, drinkName } from './wording.js';

/** Fewer drinks than this are mixed together in one tin or glass. */
const LEAST_BATCHED = 3;
/** A job that a drink lacks sets a formula as far from it as about a third more volume does. */
const OTHER_JOB = 0.3;
/** A Penicillin stays on the rocks. */
const OTHER_GLASS = 0.7;

/** Liqueurs are too sweet, and dashes too slight, to split milk. */
function curdles({ food }: KnownIngredient, other: KnownIngredient): boolean {
  if (!food.traits.has('curdles')) return false;
  const job = drinkJobOf(other.food);
  return job !== 'garnish' && (other.composition?.acid ?? 0) >= (job === 'liqueur' ? 1 : 0.3);
}

/** A proven formula, poured with a palette's bottles and brought to the formula's balance. */
export class CocktailCraft implements Craft<Formula> {
  readonly mostIngredients = 10;
  readonly usualServings = 1;
  readonly repertoire: Repertoire;
  readonly weights = WEIGHTS;
  readonly noveltyWeight = 0.05;
  readonly pairWeight = 1.2;
  readonly jobs = JOB_FACTS;
  readonly shrinks = false;
  readonly forms: ReadonlyMap<string, Formula>;
  readonly jobOf = drinkJobOf;
  readonly clash = clashTest(CLASHES);
  private readonly reader: LineReader;

  constructor(vocabulary: Vocabulary) {
    this.reader = new LineReader(vocabulary);
    this.repertoire = new Repertoire({ palettes: PALETTES, patterns: PATTERNS }, this.reader);
    this.forms = readFormulas(this.reader);
  }

  conflict(first: KnownIngredient, second: KnownIngredient): string | undefined {
    return curdles(first, second) || curdles(second, first) ? 'would curdle' : undefined;
  }

  readied(item: Item): Item {
    return item;
  }

  roughly(part: Part): KnownIngredient {
    return { ...part.item.ingredient, ...startingAmount(part, this.reader) };
  }

  formOf(title: string, slots: readonly Required<Slot>[], stated?: Method, usualGlass = ''): Formula {
    const { pours } = poursOf(slots.map(({ model }) => model));
    // A toddy or a Champagne Cocktail may be said to be built, but it meets no ice.
    const isOnlyTopped = slots.every(({ job }) => ['sparkling', 'syrup', 'bitters'].includes(job));
    const isHot = slots.some(({ job }) => job === 'hot');
    const said = isOnlyTopped || isHot ? 'none' : stated;
    const poured = styleOf(pours, said);
    const style = isHot && poured !== 'alcohol-free' ? 'hot' : poured;
    const method = said ?? likelyMethod(pours, style);
    // It is served as the formula of its style that is nearest in volume. One with other jobs has a name that won't fit.
    const isLong = method === 'built' && slots.some(({ job }) => job === 'soda');
    const formulas = [...this.forms.values()].filter(({ ice, needs }) =>
      isHot ? needs.some(({ job }) => job === 'hot') : ice !== undefined || !isLong,
    );
    const kin = formulas.filter((formula) => formula.style === style);
    const isMadeAlike = (formula: Formula): boolean => formula.method === method;
    const { volumeMl } = balanceOf(pours, method);
    const distanceOf = ({ balance, needs, glass }: Formula): number =>
      (glass.toLowerCase().includes(usualGlass) ? 0 : OTHER_GLASS) +
      Math.abs(Math.log(balance.volumeMl / (volumeMl || 1))) +
      OTHER_JOB * needs.filter(({ job }) => !slots.some((slot) => slot.job === job)).length;
    const [{ glass, ice, noun }] = [kin.filter(isMadeAlike), kin, formulas.filter(isMadeAlike)]
      .find(({ length }) => length > 0)!
      .sort((a, b) => distanceOf(a) - distanceOf(b));
    // Ice would wash a Sazerac's rinse off its glass.
    const isNeat = method === 'stirred' && slots.some(({ model }) => model.unit === 'rinse');
    const shape = { name: title, needs: slots, may: [], style, method, glass, ice: isNeat ? undefined : ice, noun };
    return formulaOf(shape, this.reader);
  }

  finish(draft: Draft<Formula>, { servings, units, offer, seeds, isTaken }: Serving): Finished | undefined {
    const { parts, form } = draft;
    const { method, ice, style } = form;
    const inUnits = measured(parts, form, this.reader);
    // It must be in balance for whoever reads the lines alone, and in both systems, or the units would change the drink.
    const asRead = (each: KnownIngredient, at: number): KnownIngredient =>
      parts[at].item.preparation ? { ...each, composition: each.food.composition } : each;
    const holds = (each: readonly KnownIngredient[]): boolean => isBalanced(poursOf(each.map(asRead)).pours, method);
    const us = inUnits?.('us');
    const metric = us && holds(us) ? onMetricJigger(inUnits!('metric'), method).find(holds) : undefined;
    if (!us || !metric) return undefined;
    // Nobody makes a syrup for a spoonful that is lost in the shaker.
    const isWasted = ({ job, item }: Part, at: number): boolean =>
      job === 'syrup' && item.preparation !== undefined && us[at].unit === 'barspoon' && !seeds.includes(item);
    if (method === 'shaken' && parts.some(isWasted)) return undefined;
    const drink = { us, metric }[units];
    const glass = glassFor(Math.max(servedMl(us, parts, form), servedMl(metric, parts, form)), form);
    if (!glass) return undefined;

    const asked = drink.filter((each) => each.garnish);
    const added = asked.length > 0 ? undefined : garnishFor(draft, offer, this.repertoire);
    const garnish = listed((added ? [added] : asked).map((each) => spoken(each, parts)));
    const batch =
      servings >= LEAST_BATCHED
        ? batchOf(drink, {
            method,
            servings,
            units,
            glass: sizedGlass(glass, units),
            ice,
            garnish: garnish || undefined,
            hot: drink.filter((_, at) => parts[at].job === 'hot'),
          })
        : undefined;
    const times = (each: KnownIngredient): KnownIngredient =>
      servings === 1 ? each : { ...each, ...scaled(each, servings, units) };

    const extras: Extra[] = (form.takes ?? []).map((food) => ({ ingredient: plainIngredient(food), role: 'ice' }));
    if (batch?.water)
      extras.unshift({ ingredient: batch.water as KnownIngredient, role: 'lengthener', remark: ', for dilution' });
    if (added) extras.push({ ingredient: times(added), role: 'garnish', remark: ', for garnish' });
    const steps = batch?.steps ?? mixingSteps(parts, { ...form, glass: sizedGlass(glass, units) }, garnish);
    return {
      name: drinkName(draft, isTaken),
      description: drinkDescription(draft),
      ingredients: batch?.ingredients ?? drink.map(times),
      extras,
      coldSteps: parts.flatMap((part) => makingStep(part) ?? []),
      steps: batch || servings === 1 ? steps : ['Make each drink with half of everything.', ...steps],
      drink: {
        style,
        method,
        glass,
        garnish: garnish.replace(/^an? /, ''),
        balance: balanceOf(poursOf(drink).pours, method),
      },
    };
  }
}
