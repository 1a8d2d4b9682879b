import { listed } from '@montagu/core';
import { builtInVocabulary, type Food, writeAmount } from '@montagu/foods';
import { pourOf, type Pour } from './balance.js';
import bar from './generated/bar.js';
import { measureOf, SMALLEST_POUR_ML, type MeasureUnit } from './measures.js';
import type { Fault } from './names.js';
import type { WrittenPour } from './pours.js';
import { familyOf, partOf } from './recognition.js';
import { solveMeasures, type Goal } from './solver.js';
import { rangesOf, type Range, type Ranges } from './styles.js';
import { judge, SLACK, type JudgingOptions, type Judgment } from './verdict.js';

/** Past this many measures, a fix is looked for only among the largest. */
const MOST_ADJUSTED = 8;
/** A fix may have to undo a slip of the pen, so it moves a measure further than creation does. */
const MOST_FACTOR = 12;

const widened = ({ min, max }: Range): Range => ({ min: min * (1 - SLACK), max: max * (1 + SLACK) });

/** The ranges within which `faultsOf` finds nothing, for any volume. */
function tolerated({ abv, sugar, acid, ratio }: Ranges): Ranges {
  return { abv: widened(abv), sugar: widened(sugar), acid: widened(acid), ratio: ratio && widened(ratio) };
}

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

/** Beside the logarithm of the solver's movement: the price of touching a measure, of a new ingredient, and of only just making it. */
const CHANGE_COST = 0.3;
const ADDITION_COST = 0.7;
const EDGE_COST = 0.8;

/** Sweetness is cured with less sugar or more acid, never by drowning it, and only a weak drink gets more spirit. */
function isFairChange(pour: Pour, ml: number, faults: readonly Fault[]): boolean {
  if (ml < pour.ml || !isChanged(pour, ml)) return true;
  const part = partOf(pour);
  if (part === 'spirit') return faults.includes('too weak');
  return !faults.includes('too sweet') || part === 'citrus' || pour.composition.abv > 0.5;
}

/** The sets of measures to try moving: none, each one, each two, and all. */
function choicesOf(pours: readonly Pour[]): Pour[][] {
  const free = pours
    .filter(({ fixed, ml }) => !fixed && ml >= SMALLEST_POUR_ML)
    .sort((a, b) => b.ml - a.ml)
    .slice(0, MOST_ADJUSTED);
  const pairs = free.flatMap((pour, at) => free.slice(at + 1).map((other) => [pour, other]));
  return [[], ...free.map((pour) => [pour]), ...pairs, free];
}

/** The sets of ingredients to try adding: none, each remedy that the drink's family allows, and all of them. */
function additionsFor(pours: readonly Pour[], faults: readonly Fault[], { method }: Goal): Pour[][] {
  const total = pours.reduce((sum, { ml }) => sum + ml, 0);
  const { mayAdd } = familyOf(pours, method);
  const remedies = Object.entries(bar.remedies)
    .filter(([name, { mends }]) => mayAdd.includes(name) && mends.some((fault) => faults.includes(fault)))
    .map(([name, { share }]) => pourOf(builtInVocabulary().get(name), Math.max(5, total * share)))
    .filter((remedy) => !faults.includes('too sweet') || partOf(remedy) === 'citrus')
    // Something that does the same job already is poured longer instead.
    .filter((remedy) => !pours.some((pour) => !pour.fixed && partOf(pour) === partOf(remedy)));
  return [[], ...remedies.map((remedy) => [remedy]), ...(remedies.length > 1 ? [remedies] : [])];
}

export interface RepairGoal extends Goal {
  /** Narrower ranges, to be reached if that costs little more. */
  ideal?: Ranges;
  /** A last test of the mended drink. */
  accepts?: (pours: Pour[]) => boolean;
}

/** Brings a drink with these faults into balance, at whatever volume, with changes as few and small as can be found. */
export function repairOf(
  pours: readonly Pour[],
  faults: readonly Fault[],
  goal: RepairGoal,
  mayAdd: (food: Food) => boolean = () => true,
): Repair | undefined {
  const aims = [goal.ideal ?? [], goal.ranges, tolerated(goal.ranges)]
    .flat()
    .map((ranges, at) => ({ ranges: { ...ranges, volumeMl: undefined }, price: at * EDGE_COST }));
  let best: (Repair & { cost: number }) | undefined;
  for (const added of additionsFor(pours, faults, goal)) {
    if (!added.every(({ food }) => food && mayAdd(food))) continue;
    for (const moving of choicesOf(pours)) {
      const trial = [...pours.map((pour) => ({ ...pour, fixed: !moving.includes(pour) })), ...added];
      for (const { ranges, price } of aims) {
        const { ml, balanced, movement } = solveMeasures(trial, { ...goal, ranges, maxFactor: MOST_FACTOR });
        const changes = pours.filter((pour, at) => isChanged(pour, ml[at])).length;
        // One large change is better advice than several small ones.
        const cost = Math.log1p(movement) + price + changes * CHANGE_COST + added.length * ADDITION_COST;
        if (!balanced || (best && cost >= best.cost)) continue;
        if (!pours.every((pour, at) => isFairChange(pour, ml[at], faults))) continue;
        if (goal.accepts?.(trial.map((pour, at) => ({ ...pour, ml: ml[at] }))) === false) continue;
        best = { cost, ml, added: added.map((pour, at) => ({ ...pour, ml: ml[pours.length + at] })) };
      }
    }
  }
  return best && { ml: best.ml.slice(0, pours.length), added: best.added };
}

/** Whether a new measure differs by more than rounding. */
export const isChanged = (pour: Pour, ml: number): boolean => Math.abs(ml - pour.ml) > 0.02 * pour.ml;

/** In its user's words, without any brackets at their end. */
const nameOf = ({ ingredient }: WrittenPour): string => ingredient.ownName.replace(/ \([^()]*\)$/, '');

/** A repair in words: "take the simple syrup down to 15 ml". */
function describeRepair(pours: readonly WrittenPour[], { ml, added }: Repair, unit: MeasureUnit): string {
  const amount = (size: number): string => writeAmount(measureOf(size, unit));
  const moves = pours.flatMap((pour, at) =>
    isChanged(pour, ml[at])
      ? [`take the ${nameOf(pour)} ${ml[at] < pour.ml ? 'down' : 'up'} to ${amount(ml[at])}`]
      : [],
  );
  const additions = added.map((pour) => `add ${amount(pour.ml)} ${pour.food?.name}`);
  return listed([...moves, ...additions]);
}

/** Lines that pour the same thing, as one. */
function merged(pours: readonly WrittenPour[]): WrittenPour[] {
  const byName = new Map<string, WrittenPour>();
  for (const pour of pours) {
    const key = JSON.stringify([pour.ingredient.ownName, pour.fixed, pour.composition]);
    byName.set(key, { ...pour, ml: pour.ml + (byName.get(key)?.ml ?? 0) });
  }
  return [...byName.values()];
}

/** For what is at fault, where the style is at its best. The rest may stay anywhere in the family's ranges. */
function idealFor({ family, ranges, faults }: Judgment, options: JudgingOptions): Ranges {
  const best = rangesOf(family.style, options.ranges);
  const narrowed = (key: 'abv' | 'sugar' | 'acid', words: RegExp): Range => {
    const [min, max] = [Math.max(best[key].min, ranges[key].min), Math.min(best[key].max, ranges[key].max)];
    return min < max && faults.some((fault) => words.test(fault)) ? { min, max } : ranges[key];
  };
  return {
    abv: narrowed('abv', /strong|weak/),
    sugar: narrowed('sugar', /sweet|too sour/),
    acid: narrowed('acid', /sour/),
    ratio: ranges.ratio,
  };
}

/** What a bartender would do about a drink's faults, in words and in the recipe's own units. */
export function fixFor(written: readonly WrittenPour[], judgment: Judgment, options: JudgingOptions): string {
  const { family, method, ranges, faults } = judgment;
  const unit = unitOf(written);
  const ideal = idealFor(judgment, options);
  const accepts = (mended: Pour[]): boolean => judge(mended, options).faults.length === 0;
  const pours = merged(written);
  const repair = repairOf(pours, faults, { method, ranges, unit, ideal, accepts });
  if (repair) return describeRepair(pours, repair, unit);
  // Sugar cubes and splashes have no measure to change.
  const sweeteners = pours.filter((pour) => partOf(pour) === 'syrup').map(nameOf);
  return faults[0] === 'too sweet' && sweeteners.length > 0
    ? `use less ${listed(sweeteners)}`
    : `no change of measures brings it into the ${family.style} style`;
}
