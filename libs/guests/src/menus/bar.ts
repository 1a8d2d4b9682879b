import { STYLE_NAMES } from '@montagu/dishes';
import { rowAt } from '@montagu/corpus';
import type { Food, Vocabulary } from '@montagu/foods';
import type { PartialMenu } from './search.js';
import { NO_STYLE, type MenusSection } from './section.js';

export const isBottle = ({ group }: Food): boolean => group === 'alcohol';

/** Juices, syrups and mixers cost less to keep than a bottle does. */
const GROCERY_COST = 0.34;
/** No saving in bottles is worth a second drink of one style while another style is missing. */
const REPEAT_COST = 1000;

/** A bar's list, whose cost is its repeated styles and then what it needs in stock. */
export class Bar implements PartialMenu {
  private readonly costs: Float32Array;
  /** How many drinks on the list use each food, and are of each style. */
  private readonly uses: Uint16Array;
  private readonly styleCounts = new Uint16Array(STYLE_NAMES.length);
  private readonly foods: Uint16Array[];
  private readonly styles: number[];
  private cost = 0;

  constructor({ poured, styles }: MenusSection, recipes: readonly number[], vocabulary: Vocabulary) {
    this.costs = Float32Array.from(vocabulary.foods, (food) => (isBottle(food) ? 1 : GROCERY_COST));
    this.uses = new Uint16Array(vocabulary.foods.length);
    this.foods = recipes.map((recipe) => rowAt(poured, recipe));
    this.styles = recipes.map((recipe) => styles[recipe]);
  }

  add(candidate: number): void {
    this.cost = this.costWith(candidate);
    this.count(candidate, 1);
  }

  remove(candidate: number): void {
    this.count(candidate, -1);
    this.cost -= this.costWith(candidate) - this.cost;
  }

  costWith(candidate: number): number {
    const [foods, style] = [this.foods[candidate], this.styles[candidate]];
    let cost = this.cost + (style === NO_STYLE ? 0 : REPEAT_COST * this.styleCounts[style]);
    for (let at = 0; at < foods.length; at++) if (this.uses[foods[at]] === 0) cost += this.costs[foods[at]];
    return cost;
  }

  private count(candidate: number, change: number): void {
    for (const food of this.foods[candidate]) this.uses[food] += change;
    if (this.styles[candidate] !== NO_STYLE) this.styleCounts[this.styles[candidate]] += change;
  }
}
