import type { CriticWeights } from '@montagu/dishes';
import { AROMAS } from '@montagu/foods';
import type { Profile } from '../composing/profile.js';
import { addCounts, countFeature, COUNTS, MOST_COUNTED, pairFeature, totalCounts } from './features.js';

/** What something adds to a judge's two marks, each of which runs from 1 to 10. */
export interface Marks {
  readonly appeal: number;
  readonly originality: number;
}

/** Predicts a judge's marks. They are a sum over features, which is kept in parts so that a search can change one ingredient. */
export class Critic {
  private readonly pairs: Marks[];
  private readonly wholes: Marks[];
  private readonly counts = new Uint8Array(COUNTS.length);

  constructor(private readonly weights: CriticWeights) {
    this.pairs = AROMAS.flatMap((_, first) => AROMAS.map((_, second) => this.sum([pairFeature(first, second)])));
    this.wholes = COUNTS.flatMap((_, count) =>
      Array.from({ length: MOST_COUNTED + 1 }, (_, value) => this.sum([countFeature(count, value)])),
    );
  }

  sum(features: readonly string[]): Marks {
    let [appeal, originality] = [0, 0];
    for (const feature of features) {
      if (!Object.hasOwn(this.weights, feature)) continue;
      appeal += this.weights[feature][0];
      originality += this.weights[feature][1];
    }
    return { appeal, originality };
  }

  /** This and `wholeBeside` give appeal, plus originality times `novelty`. */
  pair(first: Profile, second: Profile, novelty: number): number {
    if (first.aromas.length === 0 || second.aromas.length === 0) return 0;
    return blended(this.pairs[first.aromas[0] * AROMAS.length + second.aromas[0]], novelty);
  }

  /** Judges the whole of a recipe with each candidate for its last ingredient. */
  wholeBeside(others: readonly Profile[], novelty: number): (last: Profile) => number {
    const { counts, wholes } = this;
    const held = totalCounts(others);
    return (last) => {
      counts.set(held);
      addCounts(counts, last, others);
      let total = 0;
      for (let count = 0; count < counts.length; count++)
        total += blended(wholes[count * (MOST_COUNTED + 1) + Math.min(counts[count], MOST_COUNTED)], novelty);
      return total;
    };
  }
}

export const blended = ({ appeal, originality }: Marks, novelty: number): number => appeal + novelty * originality;
