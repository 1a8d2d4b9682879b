import { builtInVocabulary, type Food, writeAmount } from '@montagu/foods';
import { pourOf, type Balance, type Pour } from './balance.js';
import { measureOf, SMALLEST_POUR_ML, type MeasureUnit } from './measures.js';
import { nameOf, type WrittenPour } from './pours.js';
import { solveMeasures, type Goal } from './solver.js';
import { TART_ACID, type Range, type Ranges } from './styles.js';

export type Fault = 'too sweet' | 'not sweet enough' | 'too sour' | 'not sour enough' | 'too strong' | 'too weak';

/** Compositions are typical values, so a drink this close to a limit is given the benefit of the doubt. */
const SLACK = 0.1;
/** Past this many measures, a fix is looked for only among the largest. */
const MOST_ADJUSTED = 8;

/** What is wrong with a served drink, the worst first. */
export function faultsOf({ abv, sugar, acid }: Balance, ranges: Ranges): Fault[] {
  const found = new Map<Fault, number>();
  const check = (value: number, { min, max }: Range, low: Fault, high: Fault): void => {
    const [fault, excess] = value < min ? [low, 1 - value / min] : [high, value / max - 1];
    if (excess > SLACK) found.set(fault, Math.max(excess, found.get(fault) ?? 0));
  };
  check(sugar, ranges.sugar, 'not sweet enough', 'too sweet');
  check(acid, ranges.acid, 'not sour enough', 'too sour');
  check(abv, ranges.abv, 'too weak', 'too strong');
  if (ranges.ratio && acid >= TART_ACID) check(sugar / acid, ranges.ratio, 'too sour', 'too sweet');
  return [...found].sort((a, b) => b[1] - a[1]).map(([fault]) => fault);
}

const widened = ({ min, max }: Range): Range => ({ min: min * (1 - SLACK), max: max * (1 + SLACK) });

/** The ranges within which `faultsOf` finds nothing, for any volume. */
function tolerated({ abv, sugar, acid, ratio }: Ranges): Ranges {
  return { abv: widened(abv), sugar: widened(sugar), acid: widened(acid), ratio: ratio && widened(ratio) };
}

/** What any bar can add for a fault, with a first guess at its share of the drink. */
const REMEDIES: Partial<Record<Fault, [food: string, share: number]>> = {
  'not sweet enough': ['simple syrup', 0.1],
  'too sour': ['simple syrup', 0.1],
  'not sour enough': ['lemon juice', 0.1],
  'too strong': ['water', 0.2],
  'too sweet': ['water', 0.2],
};

/** Ounces for a drink that was mostly written in them or in other customary units, and otherwise milliliters. */
export function unitOf(pours: readonly WrittenPour[]): MeasureUnit {
  const count = (pattern: RegExp): number =>
    pours.filter(({ ingredient }) => pattern.test(ingredient.unit ?? '')).length;
  return count(/ounce|cup|jigger|shot/) > count(/liter/) ? 'ounce' : 'milliliter';
}

/** New measures for a drink's pours, and what has to be added to them. */
export interface Repair {
  ml: number[];
  added: Pour[];
}

/** In the solver's units of movement: the price of touching a measure, of a new ingredient, and of only just making it. */
const CHANGE_COST = 0.3;
const ADDITION_COST = 0.7;
const EDGE_COST = 0.4;

/** The sets of measures to try moving: none, each one, each two, and all. */
function choicesOf(pours: readonly Pour[]): Pour[][] {
  const free = pours
    .filter(({ fixed, ml }) => !fixed && ml >= SMALLEST_POUR_ML)
    .sort((a, b) => b.ml - a.ml)
    .slice(0, MOST_ADJUSTED);
  const pairs = free.flatMap((pour, at) => free.slice(at + 1).map((other) => [pour, other]));
  return [[], ...free.map((pour) => [pour]), ...pairs, free];
}

/** The sets of ingredients to try adding: none, each remedy for a fault, and all of them. */
function additionsFor(pours: readonly Pour[], faults: readonly Fault[]): Pour[][] {
  const total = pours.reduce((sum, { ml }) => sum + ml, 0);
  const remedies = [...new Map(faults.map((fault) => REMEDIES[fault]).filter((remedy) => !!remedy))]
    .map(([name, share]) => pourOf(builtInVocabulary().get(name), Math.max(5, total * share)))
    // Something that does the same job already is poured longer instead.
    .filter(({ food }) => !pours.some((pour) => !pour.fixed && pour.food?.roles[0] === food?.roles[0]));
  return [[], ...remedies.map((remedy) => [remedy]), ...(remedies.length > 1 ? [remedies] : [])];
}

/** Brings a drink with these faults into balance, at whatever volume, with changes as few and small as can be found. */
export function repairOf(
  pours: readonly Pour[],
  faults: readonly Fault[],
  goal: Goal,
  mayAdd: (food: Food) => boolean = () => true,
): Repair | undefined {
  const aims = [
    { ranges: { ...goal.ranges, volumeMl: undefined }, price: 0 },
    { ranges: tolerated(goal.ranges), price: EDGE_COST },
  ];
  let best: (Repair & { cost: number }) | undefined;
  for (const added of additionsFor(pours, faults)) {
    if (!added.every(({ food }) => food && mayAdd(food))) continue;
    for (const moving of choicesOf(pours)) {
      const trial = [...pours.map((pour) => ({ ...pour, fixed: !moving.includes(pour) })), ...added];
      for (const { ranges, price } of aims) {
        const { ml, balanced, movement } = solveMeasures(trial, { ...goal, ranges });
        const changes = pours.filter((pour, at) => isChanged(pour, ml[at])).length;
        const cost = movement + price + changes * CHANGE_COST + added.length * ADDITION_COST;
        if (!balanced || (best && cost >= best.cost)) continue;
        best = { cost, ml, added: added.map((pour, at) => ({ ...pour, ml: ml[pours.length + at] })) };
      }
    }
  }
  return best && { ml: best.ml.slice(0, pours.length), added: best.added };
}

/** Whether a new measure differs by more than rounding. */
export const isChanged = (pour: Pour, ml: number): boolean => Math.abs(ml - pour.ml) > 0.02 * pour.ml;

/** A repair in words: "take the simple syrup down to 15 ml". */
export function describeRepair(pours: readonly WrittenPour[], { ml, added }: Repair, unit: MeasureUnit): string {
  const amount = (size: number): string => writeAmount(measureOf(size, unit));
  const moves = pours.flatMap((pour, at) =>
    isChanged(pour, ml[at])
      ? [`take the ${nameOf(pour.ingredient)} ${ml[at] < pour.ml ? 'down' : 'up'} to ${amount(ml[at])}`]
      : [],
  );
  const additions = added.map((pour) => `add ${amount(pour.ml)} ${pour.food?.name}`);
  return new Intl.ListFormat('en').format([...moves, ...additions]);
}
