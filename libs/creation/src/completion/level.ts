import { rowCount, type Rows } from '@montagu/corpus';
import { gramOf, ridgeInverse } from './ease.js';

/** A collection as seen at one level of detail, at which each food counts as its class: itself, a kind or a role. */
export interface LevelSection {
  /** By food, the row of its class, or -1 if that is too rare to have one. */
  rows: Int16Array;
  /** Row after row, the recipes that hold each two classes. */
  counts: Float32Array;
  /** Their `ridgeInverse`. */
  inverse: Float32Array;
  /** By food, the recipes in which it stands beside another of its class. */
  doubled: Uint32Array;
}

/** `classes` gives each food's class, as a number below the number of foods. */
export function trainLevel(sets: Rows, classes: Uint16Array, mostClasses: number, ridge: number): LevelSection {
  const starts = new Uint32Array(sets.starts.length);
  const values = new Uint16Array(sets.values.length);
  const doubled = new Uint32Array(classes.length);
  const members = new Uint16Array(classes.length);
  let length = 0;
  for (let set = 0; set < rowCount(sets); set++) {
    const [from, to] = [sets.starts[set], sets.starts[set + 1]];
    for (let at = from; at < to; at++) {
      if (members[classes[sets.values[at]]]++ === 0) values[length++] = classes[sets.values[at]];
    }
    for (let at = from; at < to; at++) if (members[classes[sets.values[at]]] > 1) doubled[sets.values[at]]++;
    for (let at = starts[set]; at < length; at++) members[values[at]] = 0;
    starts[set + 1] = length;
  }
  const gram = gramOf({ starts, values: values.subarray(0, length) }, classes.length, undefined, mostClasses);
  return {
    rows: Int16Array.from(classes, (each) => gram.foods.indexOf(each)),
    counts: new Float32Array(gram.counts),
    inverse: new Float32Array(ridgeInverse(gram, ridge)),
    doubled,
  };
}

/** Added to a pair's count and to what chance would make it, so that a rare pair says little. */
const TRUST = 1;
/** Likewise added to a class's share of the recipes. */
const RARE_SHARE = 0.005;
/** Hundreds of foods could overflow the product of their lifts. */
const MOST_PAIRING = 20;

/** What one level makes of a partial recipe: EASE's score for each class, and how the class pairs with those given. */
export class Level {
  static readonly CLUES = 7;
  readonly rows: Int16Array;
  /** By row, the recipes that hold the class. */
  readonly uses: Float64Array;
  /** By row, for the foods last given. */
  readonly ease: Float64Array;
  private readonly size: number;
  private readonly diagonal: Float64Array;
  /** By row, how many of the given foods are of the class, and how many of the forgotten recipe's. */
  private readonly given: Uint16Array;
  private readonly forgotten: Uint16Array;
  private givenRows: number[] = [];
  /** The inverse times the forgotten recipe, scaled so that its outer product is what forgetting adds to the inverse. */
  private readonly shift: Float64Array;

  constructor(
    private readonly section: LevelSection,
    private readonly recipeCount: number,
  ) {
    const size = (this.size = Math.sqrt(section.counts.length));
    this.rows = section.rows;
    this.uses = new Float64Array(size);
    this.ease = new Float64Array(size);
    this.diagonal = new Float64Array(size);
    this.shift = new Float64Array(size);
    this.given = new Uint16Array(size);
    this.forgotten = new Uint16Array(size);
    this.forget([]);
  }

  /** From now on, answers exactly as if this recipe had not been learned from, by Sherman and Morrison's formula. */
  forget(recipe: readonly number[]): void {
    const { size, shift, section, forgotten } = this;
    const rows = this.sumRows(recipe, forgotten, shift);
    const scale = 1 / Math.sqrt(1 - rows.reduce((sum, row) => sum + shift[row], 0));
    for (let row = 0; row < size; row++) {
      shift[row] *= scale;
      this.diagonal[row] = section.inverse[row * size + row] + shift[row] * shift[row];
      this.uses[row] = section.counts[row * size + row] - (forgotten[row] > 0 ? 1 : 0);
    }
  }

  /** Scores every class for a recipe that has these foods. */
  consider(foods: readonly number[]): void {
    const { size, ease, shift, given, diagonal } = this;
    this.givenRows = this.sumRows(foods, given, ease);
    const along = this.givenRows.reduce((sum, row) => sum + shift[row], 0);
    for (let row = 0; row < size; row++) ease[row] = -(ease[row] + shift[row] * along) / diagonal[row];
    for (const row of this.givenRows) ease[row] += 1;
  }

  /** Writes `CLUES` numbers about a food that `foodUses` recipes hold. `own` is 1 if the forgotten recipe held it too. */
  describe(food: number, foodUses: number, own: number, clues: Float32Array, at: number): void {
    const { size, uses, forgotten, givenRows } = this;
    const { counts, doubled } = this.section;
    const row = this.rows[food];
    if (row < 0) return void clues.fill(0, at, at + Level.CLUES);
    const share = uses[row] / this.recipeCount;
    const shared = forgotten[row] > 0 ? 1 : 0;
    let product = 1;
    let least = 1;
    let most = 1;
    for (let index = 0; index < givenRows.length; index++) {
      const other = givenRows[index];
      if (other === row) continue;
      const lift = (counts[other * size + row] - shared + TRUST) / (uses[other] * share + TRUST);
      product *= lift;
      if (lift < least) least = lift;
      if (lift > most) most = lift;
    }
    const sociable = (doubled[food] - (forgotten[row] > 1 ? own : 0) + 1) / (foodUses + 2);
    const ratio = this.ease[row] / (share + RARE_SHARE);
    clues[at] = Math.sign(ratio) * Math.log(1 + Math.abs(ratio));
    clues[at + 1] = Math.log(share);
    clues[at + 2] = Math.max(
      -MOST_PAIRING,
      Math.min(MOST_PAIRING, Math.log(product) / Math.sqrt(givenRows.length + 1)),
    );
    clues[at + 3] = Math.log(least);
    clues[at + 4] = Math.log(most);
    // Whether one of its class is there already, and how usual that is for it: one bread, but several spices.
    clues[at + 5] = Math.min(this.given[row], 2);
    clues[at + 6] = Math.log(this.given[row] > 0 ? sociable : 1 - sociable);
  }

  /** Counts the foods by row, sums those rows of the inverse, and lists them. */
  private sumRows(foods: readonly number[], members: Uint16Array, sums: Float64Array): number[] {
    const { size } = this;
    const { inverse } = this.section;
    const rows: number[] = [];
    members.fill(0);
    sums.fill(0);
    for (const food of foods) {
      const row = this.rows[food];
      if (row < 0 || members[row]++ > 0) continue;
      rows.push(row);
      for (let column = 0, at = row * size; column < size; column++) sums[column] += inverse[at++];
    }
    return rows;
  }
}
