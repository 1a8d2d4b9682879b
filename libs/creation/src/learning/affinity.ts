import { fitEase, gramOf, type Gram } from '../completion/ease.js';
import { rowAt, rowCount, RowsBuilder, type Rows } from '@montagu/corpus';
import type { Food, Vocabulary } from '@montagu/foods';

/** How much holding one food speaks for adding another. 0 is indifference, and 1 a classic pair. */
export interface AffinitySection {
  /** The commonest foods, and the kinds that they belong to. */
  foods: Uint16Array;
  /** At `given * foods.length + wanted`. */
  values: Float32Array;
  /** Each food's number of recipes, by id, with the better rated counting for more. */
  support: Float32Array;
}

/** How many recipes' worth of trust a pair's relatives get, before its own count takes over. */
const TRUST = 2;
/** How much of a kind's affinity passes to one of its foods. */
const INHERITED = 0.7;
/** How much of the lift comes from the very foods without their kinds: sliced turkey keeps other company than ground. */
const OWN_SHARE = 0.45;
const RIDGE = 200;
const EASE_SHARE = 0.6;
const POPULARITY_POWER = 0.6;
/** The cost of a pair that nobody has tried. Two rare foods have a neutral lift, but are a gamble. */
const UNTRIED = 0.45;
const MOST_KINDS = 1500;

/** Each set with its foods' ancestors added, so that a recipe with cheddar counts for cheese. */
function withKinds(sets: Rows, { foods }: Vocabulary): Rows {
  const rows = new RowsBuilder(Uint16Array);
  const lastSet = new Int32Array(foods.length).fill(-1);
  for (let set = 0; set < rowCount(sets); set++) {
    const kinds: number[] = [];
    for (const id of rowAt(sets, set)) {
      for (let kind: Food | undefined = foods[id]; kind && lastSet[kind.id] !== set; kind = kind.parent) {
        lastSet[kind.id] = set;
        kinds.push(kind.id);
      }
    }
    rows.add(kinds);
  }
  return rows.finish();
}

function rowsByFood(foods: Uint16Array, foodCount: number): Int32Array {
  const rows = new Int32Array(foodCount).fill(-1);
  foods.forEach((food, row) => (rows[food] = row));
  return rows;
}

/** The log of how much more often than chance two foods meet, pulled toward what their parents do. */
function liftsOf({ foods, counts }: Gram, total: number, vocabulary: Vocabulary): Float32Array {
  const size = foods.length;
  const rowOf = rowsByFood(foods, vocabulary.foods.length);
  const lifts = new Float32Array(size * size);
  const parentsFirst = Array.from(foods.toSorted(), (id) => vocabulary.foods[id]);
  const parentRows = parentsFirst.map(({ parent }) => (parent ? rowOf[parent.id] : -1));
  parentsFirst.forEach((food, at) => {
    const [a, aboveA] = [rowOf[food.id], parentRows[at]];
    for (let earlier = 0; earlier < at; earlier++) {
      if (food.ancestors.includes(parentsFirst[earlier])) continue;
      const b = rowOf[parentsFirst[earlier].id];
      const aboveB = parentRows[earlier];
      const inherited = (aboveA < 0 ? 0 : lifts[aboveA * size + b]) + (aboveB < 0 ? 0 : lifts[a * size + aboveB]);
      const prior = Math.exp((INHERITED * inherited) / 2);
      const expected = (counts[a * size + a] * counts[b * size + b]) / total;
      lifts[a * size + b] = lifts[b * size + a] = Math.log((counts[a * size + b] + TRUST * prior) / (expected + TRUST));
    }
  });
  return lifts;
}

/**
 * Lift finds the pairs of middling support. EASE adds which of them hold once the rest of a recipe is accounted for,
 * and is divided by popularity so that what is merely common doesn't win.
 */
export function trainAffinity(sets: Rows, weights: Float32Array, vocabulary: Vocabulary): AffinitySection {
  const foodCount = vocabulary.foods.length;
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const kinds = gramOf(withKinds(sets, vocabulary), foodCount, weights, MOST_KINDS);
  const lifts = liftsOf(kinds, total, vocabulary);
  const values = lifts.map((lift, at) => lift - UNTRIED / (1 + kinds.counts[at]));

  const gram = gramOf(sets, foodCount, weights);
  const ease = fitEase(gram, RIDGE);
  const size = gram.foods.length;
  const rowOf = rowsByFood(kinds.foods, foodCount);
  gram.foods.forEach((wanted, column) => {
    const scale = EASE_SHARE / (gram.counts[column * size + column] / total) ** POPULARITY_POWER;
    gram.foods.forEach((given, row) => {
      if (rowOf[given] < 0 || rowOf[wanted] < 0) return;
      const at = rowOf[given] * kinds.foods.length + rowOf[wanted];
      const expected = (gram.counts[row * size + row] * gram.counts[column * size + column]) / total;
      const own = Math.log((gram.counts[row * size + column] + TRUST) / (expected + TRUST));
      values[at] += OWN_SHARE * (own - lifts[at]) + Math.tanh(scale * ease[row * size + column]);
    });
  });
  const support = new Float32Array(foodCount);
  weights.forEach((weight, set) => rowAt(sets, set).forEach((food) => (support[food] += weight)));
  return { foods: kinds.foods, values, support };
}

/** Affinity for any two foods. One that the collection lacks speaks through its nearest known kind. */
export class Affinity {
  private readonly rows: Int32Array;
  private readonly shares: Float32Array;

  constructor(
    private readonly section: AffinitySection,
    { foods }: Vocabulary,
  ) {
    this.rows = rowsByFood(section.foods, foods.length);
    this.shares = Float32Array.from(this.rows, (row) => (row < 0 ? 0 : 1));
    for (const { id, parent } of foods) {
      if (this.rows[id] >= 0 || !parent) continue;
      this.rows[id] = this.rows[parent.id];
      this.shares[id] = this.shares[parent.id] * INHERITED;
    }
  }

  supportOf({ id }: Food): number {
    return this.section.support[id];
  }

  between(given: Food, wanted: Food): number {
    const { foods, values } = this.section;
    const share = this.shares[given.id] * this.shares[wanted.id];
    const known = share && values[this.rows[given.id] * foods.length + this.rows[wanted.id]];
    return share * known - (1 - share) * UNTRIED;
  }
}
