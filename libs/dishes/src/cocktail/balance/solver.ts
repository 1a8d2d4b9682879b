import type { Method } from '@montagu/core';
import { dilutionOf, type Pour } from './balance.js';
import { nearestStep, POURABLE, SMALLEST_POUR_ML, type MeasureUnit } from './measures.js';
import { TART_ACID, type Range, type Ranges } from './styles.js';

export interface Goal {
  method: Method;
  ranges: Ranges;
  unit: MeasureUnit;
  /** Instead of `MAX_FACTOR`. */
  maxFactor?: number;
}

export interface Solution {
  /** One measure for each pour, in order. `measureOf` gives the amount to write. */
  ml: number[];
  balanced: boolean;
  /** How far outside its ranges the drink still is, as a sum of shares of the nearest limits. */
  miss: number;
  /** How far the measures moved. Only good for comparing solutions. */
  movement: number;
}

/** No measure grows or shrinks by more than this, or the drink would be another drink. */
export const MAX_FACTOR = 3.1;
/** In units of movement: the price of being out of balance at all, and of each whole share of a miss. */
const FAILURE_COST = 2;
const MISS_COST = 25;
/** After a miss no larger than this, the search starts again with every measure shifted by so many steps. */
const NEAR_MISS = 0.2;
const SHIFTS = [2, -2];

/** `floor` keeps a limit near zero from making a slight excess look huge. */
const outside = (value: number, { min, max }: Range, floor: number): number =>
  value < min ? (min - value) / Math.max(min, floor) : value > max ? (value - max) / Math.max(max, floor) : 0;

/** From the poured volume and the sums of volume times composition. */
function missOf({ method, ranges }: Goal, poured: number, alcohol: number, sugar: number, acid: number): number {
  const served = poured * (1 + dilutionOf(method, alcohol / poured));
  let miss =
    outside(alcohol / served, ranges.abv, 5) +
    outside(sugar / served, ranges.sugar, 3) +
    outside(acid / served, ranges.acid, 0.5);
  if (ranges.ratio && acid >= TART_ACID * served) miss += outside(sugar / acid, ranges.ratio, 1);
  if (ranges.volumeMl) miss += outside(served, ranges.volumeMl, 1);
  return miss;
}

/** A bartender adjusts the syrup, the citrus or the top before touching what the drink is about, or its texture. */
function reluctanceOf({ food }: Pour): number {
  const role = food?.roles[0];
  if (role === 'body' || role === 'base spirit') return 3;
  return role === 'sweetener' || role === 'sour' || role === 'lengthener' ? 1 : 2;
}

/** One measure that the search may move along the pourable steps. */
interface Dial {
  pour: number;
  step: number;
  lowest: number;
  highest: number;
  start: number;
  reluctance: number;
  abv: number;
  sugar: number;
  acid: number;
}

/** Stands in for the second measure when only one moves. */
const IDLE: Dial = { pour: -1, step: 0, lowest: 0, highest: 0, start: 1, reluctance: 0, abv: 0, sugar: 0, acid: 0 };

/** Symmetric in proportion, like a squared logarithm, but cheaper. */
const movementOf = ({ start, reluctance }: Dial, ml: number): number => (reluctance * (ml - start) ** 2) / (ml * start);

const costOf = (miss: number, movement: number): number => movement + (miss > 0 ? FAILURE_COST + MISS_COST * miss : 0);

/** A steepest descent that keeps running sums, so that trying a move costs the same however long the drink. */
class Search {
  private readonly dials: Dial[] = [];
  private readonly ml: number[] = [];
  private movement = 0;
  private poured = 0;
  private alcohol = 0;
  private sugar = 0;
  private acid = 0;
  private readonly steps: Float64Array;

  constructor(
    pours: readonly Pour[],
    private readonly goal: Goal,
    shift: number,
  ) {
    const steps = (this.steps = POURABLE[goal.unit]);
    const { maxFactor = MAX_FACTOR } = goal;
    for (const pour of pours) {
      const { abv, sugar, acid } = pour.composition;
      let ml = pour.ml;
      if (!pour.fixed && ml >= SMALLEST_POUR_ML) {
        const nearest = nearestStep(ml, steps);
        let [lowest, highest] = [nearest, nearest];
        while (lowest > 0 && steps[lowest - 1] * maxFactor >= ml) lowest--;
        while (highest < steps.length - 1 && steps[highest + 1] <= ml * maxFactor) highest++;
        const step = Math.min(highest, Math.max(lowest, nearest + shift));
        const reluctance = reluctanceOf(pour);
        const dial = { pour: this.ml.length, step, lowest, highest, start: ml, reluctance, abv, sugar, acid };
        this.dials.push(dial);
        ml = steps[step];
        this.movement += movementOf(dial, ml);
      }
      this.ml.push(ml);
      this.add(pour.composition, ml);
    }
  }

  descend(): Solution {
    // Small moves do nearly all the work. Longer ones are tried only when those are stuck outside the ranges.
    while (this.improve(1) || (this.miss > 0 && this.improve(3)));
    const { ml, miss, movement } = this;
    return { ml, balanced: miss === 0, miss, movement };
  }

  private get miss(): number {
    return this.poured > 0 ? missOf(this.goal, this.poured, this.alcohol, this.sugar, this.acid) : 1;
  }

  /** Makes the best move of one or two measures by up to `reach` steps each, if any helps. */
  private improve(reach: number): boolean {
    const { dials, steps, goal } = this;
    let best = costOf(this.miss, this.movement) - 1e-9;
    let [first, second, firstStep, secondStep] = [IDLE, IDLE, 0, 0];
    for (let at = 0; at < dials.length; at++) {
      const a = dials[at];
      const aMl = steps[a.step];
      for (let aStep = Math.max(a.lowest, a.step - reach); aStep <= Math.min(a.highest, a.step + reach); aStep++) {
        if (aStep === a.step) continue;
        const aMore = steps[aStep] - aMl;
        const aMoved = this.movement + movementOf(a, steps[aStep]) - movementOf(a, aMl);
        for (let other = at; other < dials.length; other++) {
          const b = other === at ? IDLE : dials[other];
          const bMl = steps[b.step];
          const rest = aMoved - movementOf(b, bMl);
          for (let bStep = Math.max(b.lowest, b.step - reach); bStep <= Math.min(b.highest, b.step + reach); bStep++) {
            const moved = rest + movementOf(b, steps[bStep]);
            if (moved >= best || (bStep === b.step && b !== IDLE)) continue;
            const bMore = steps[bStep] - bMl;
            const miss = missOf(
              goal,
              this.poured + aMore + bMore,
              this.alcohol + aMore * a.abv + bMore * b.abv,
              this.sugar + aMore * a.sugar + bMore * b.sugar,
              this.acid + aMore * a.acid + bMore * b.acid,
            );
            const cost = costOf(miss, moved);
            if (cost >= best) continue;
            best = cost;
            first = a;
            firstStep = aStep;
            second = b;
            secondStep = bStep;
          }
        }
      }
    }
    if (first === IDLE) return false;
    this.turn(first, firstStep);
    if (second !== IDLE) this.turn(second, secondStep);
    return true;
  }

  private turn(dial: Dial, step: number): void {
    const [before, after] = [this.steps[dial.step], this.steps[step]];
    this.add(dial, after - before);
    this.movement += movementOf(dial, after) - movementOf(dial, before);
    this.ml[dial.pour] = after;
    dial.step = step;
  }

  private add({ abv, sugar, acid }: Pour['composition'], ml: number): void {
    this.poured += ml;
    this.alcohol += ml * abv;
    this.sugar += ml * sugar;
    this.acid += ml * acid;
  }
}

/**
 * Moves a drink's measures as little as it can to pourable ones that are in balance, or as near to it as they get.
 * Dashes and `fixed` pours stay as they are.
 */
export function solveMeasures(pours: readonly Pour[], goal: Goal): Solution {
  let best = new Search(pours, goal, 0).descend();
  // A near miss is often the fault of the steps, which fall differently for a drink that is a little larger or smaller.
  for (const shift of SHIFTS) {
    if (best.balanced || best.miss > NEAR_MISS) break;
    const other = new Search(pours, goal, shift).descend();
    if (other.miss < best.miss) best = other;
  }
  return best;
}
