import { STYLE_NAMES } from '@montagu/dishes';
import { GrowingArray, LineReadings, NO_METHOD, RowsBuilder, textAt, type Corpus, type Rows } from '@montagu/corpus';
import { METHODS } from '@montagu/core';
import type { LineReader } from '@montagu/foods';
import { isClassicTitle } from './classics.js';
import { plainFeatures, termOf, weighedByRarity, type Features } from './features.js';
import { balanceLength, makeupOf } from './makeup.js';
import { nearnessOf } from './nearness.js';
import { Spread, weightsOf } from './point.js';
import { buildPostings, type Postings } from './postings.js';
import { tagRelevanceOf } from './tag-relevance.js';

const NO_STYLE = 255;
export const EXTRA = 1;
export const SCALABLE = 2;

/** Every recipe's point, in columns, and the index over them. */
export interface NeighborsSection {
  features: Features;
  terms: Rows;
  /** Two for each value of `terms`, as in a point. */
  weights: Float32Array;
  /** One for each value of `terms`: the component's share, and its EXTRA and SCALABLE bits. */
  shares: Float32Array;
  flags: Uint8Array;
  /** `balanceLength` numbers for each recipe; NaN where it has no balance. */
  balances: Float32Array;
  /** As in the corpus, but inferred for a drink that states none. */
  methods: Uint8Array;
  /** An index into STYLE_NAMES, or NO_STYLE. */
  styles: Uint8Array;
  /** 1 for a drink that has a classic's name. Empty for other dishes. */
  classics: Uint8Array;
  postings: Postings;
  /** The recipes that have a balance, by its first number, and then the others. Those with no terms are left out. */
  byBalance: Uint32Array;
  /** For each term, how much it tells about tags. Empty in a collection with none. */
  tagRelevance: Float32Array;
}

function countFeatures(spread: Spread, { starts, values }: Rows, weights: Float32Array): Uint32Array {
  const counts = new Uint32Array(spread.held.length);
  for (let recipe = 0; recipe + 1 < starts.length; recipe++) {
    spread.set(values, weights, starts[recipe], starts[recipe + 1]);
    for (let at = 0; at < spread.count; at++) counts[spread.held[at]]++;
  }
  return counts;
}

export function trainNeighbors(
  corpus: Corpus,
  reader: LineReader,
  readings = new LineReadings(corpus, reader),
): NeighborsSection {
  const { size, domain } = corpus;
  const length = balanceLength(domain);
  const nearness = nearnessOf(domain);
  const termRows = new RowsBuilder(Uint16Array);
  const rawWeights = new GrowingArray(Float32Array);
  const [shares, flags] = [new GrowingArray(Float32Array), new GrowingArray(Uint8Array)];
  const balances = new Float32Array(size * length).fill(NaN);
  const methods = new Uint8Array(size).fill(NO_METHOD);
  const styles = new Uint8Array(size).fill(NO_STYLE);
  for (let recipe = 0; recipe < size; recipe++) {
    const { components, balance, method, drink } = makeupOf(
      readings.ofRecipe(recipe),
      domain,
      METHODS[corpus.methods[recipe]],
    );
    termRows.add(components.map((component) => termOf(component, reader.vocabulary)));
    for (const component of components) {
      for (const weight of weightsOf(component, nearness)) rawWeights.push(weight);
      shares.push(component.share);
      flags.push((component.extra ? EXTRA : 0) | (component.scalable ? SCALABLE : 0));
    }
    if (balance) balances.set(balance, recipe * length);
    if (method) methods[recipe] = METHODS.indexOf(method);
    if (drink) styles[recipe] = STYLE_NAMES.indexOf(drink.style);
  }

  const [terms, weights] = [termRows.finish(), rawWeights.finish()];
  const plain = plainFeatures(reader.vocabulary, nearness);
  const counts = countFeatures(new Spread(plain), terms, weights);
  const features = weighedByRarity(plain, counts, size, nearness);
  const spread = new Spread(features);
  for (let recipe = 0; recipe < size; recipe++) {
    spread.normalize(terms.values, weights, terms.starts[recipe], terms.starts[recipe + 1]);
  }
  const firstOf = (recipe: number): number => (balances[recipe * length] >= 0 ? balances[recipe * length] : 1e9);
  const byBalance = new Uint32Array(size)
    .map((_, recipe) => recipe)
    .filter((recipe) => terms.starts[recipe] < terms.starts[recipe + 1])
    .sort((a, b) => firstOf(a) - firstOf(b) || a - b);
  const postings = buildPostings(spread, terms, weights, counts);
  const classics = new Uint8Array(nearness.classicPower > 1 ? size : 0).map(
    (_, recipe) => +isClassicTitle(textAt(corpus.titles, recipe)),
  );
  const tagRelevance = tagRelevanceOf(terms, counts.length, corpus);
  return {
    features,
    terms,
    weights,
    shares: shares.finish(),
    flags: flags.finish(),
    balances,
    methods,
    styles,
    classics,
    postings,
    byBalance,
    tagRelevance,
  };
}
