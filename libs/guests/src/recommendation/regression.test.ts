import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fit } from './regression.js';

/** The elastic net's loss, written out in full. */
function lossOf(features, observations) {
  const misses = observations.map(({ liking, weight }, row) => {
    const predicted = features.reduce(
      (sum, each) => sum + each.weight * (each.rows.filter((at) => at === row).length - each.usual),
      0,
    );
    return weight * (liking - predicted) ** 2;
  });
  const penalties = features.map(({ weight, ridge, prior }) => ridge * (weight - prior) ** 2 + 0.2 * Math.abs(weight));
  return [...misses, ...penalties].reduce((sum, part) => sum + part);
}

it('finds weights that no nudge to one of them improves', () => {
  const observation = fc.record({ liking: fc.constantFrom(-1, -0.5, 0.5, 1), weight: fc.constantFrom(0.4, 1, 2) });
  const feature = fc.record({
    rows: fc.array(fc.nat(5), { maxLength: 6 }).map((rows) => rows.sort()),
    usual: fc.constantFrom(0.01, 0.2, 0.6),
    ridge: fc.constantFrom(1.5, 8),
    prior: fc.constantFrom(0, 0, 0.9, -0.9),
  });
  fc.assert(
    fc.property(
      fc.array(observation, { minLength: 6, maxLength: 6 }),
      fc.array(feature, { minLength: 1, maxLength: 5 }),
      (observations, given) => {
        const features = given.map((each) => ({ ...each, weight: 0 }));
        fit(features, observations);
        const loss = lossOf(features, observations);
        for (const each of features) {
          const signs = [0, Math.sign(each.prior), ...each.rows.map((row) => Math.sign(observations[row].liking))];
          expect(signs).toContain(Math.sign(each.weight) + 0);
          for (const weight of [each.weight - 0.05, each.weight + 0.05].filter((moved) =>
            signs.includes(Math.sign(moved)),
          )) {
            const nudged = features.map((other) => (other === each ? { ...each, weight } : other));
            expect(lossOf(nudged, observations)).toBeGreaterThan(loss - 1e-3);
          }
        }
      },
    ),
  );
});
