import { ok } from 'node:assert';
import { GrowingArray, RowsBuilder } from '@montagu/corpus';
import { makeupOf, NeighborIndex, Spread, weightsWith, type Point, type Points, type Weights } from '@montagu/search';
import type { Data } from './data.js';
import { byTime, timed, type Comparison, type Outcomes, type Timing } from './harness.js';
import { askPeer, pythonWith } from './peers.js';
import { filesOf, NO_SCIKIT_LEARN, pointsOf, withFiles, type Matrix } from './points.js';

const QUERIES = 100;
const TOP = 10;
const INGREDIENTS_ALONE = weightsWith({ proportions: 0, balance: 0, method: 0, tags: 0 });

interface Peer {
  name: string;
  ms: number;
  /** For each query that it had time for. */
  distances: number[][];
}

/** The ingredient vectors, over the features that the collection has, which keeps a dense copy as narrow as it can be. */
function matrixOf({ section }: Points, count: number, pointAt: (row: number) => Point): Matrix {
  const { ranks } = section.postings;
  const spread = new Spread(section.features);
  const [rows, amounts] = [new RowsBuilder(Uint16Array), new GrowingArray(Float32Array)];
  for (let row = 0; row < count; row++) {
    const { terms, weights } = pointAt(row);
    spread.set(terms, weights);
    const features = spread.held.subarray(0, spread.count);
    rows.add(features.map((feature) => ranks[feature]));
    for (const feature of features) amounts.push(spread.values[2 * feature]);
  }
  return { ...rows.finish(), amounts: amounts.finish() };
}

function compare(name: string, points: Points, lines: string[][], python: string): Comparison {
  const { reader, section } = points;
  // A food that no recipe has would have no column.
  const isKnown = ({ terms }: Point): boolean =>
    terms.length > 0 && terms.every((term) => section.postings.ranks[term] < section.postings.rankCount);
  const queries = lines
    .map((recipe) =>
      points.of(
        makeupOf(
          recipe.flatMap((line) => reader.read(line)),
          'general',
        ),
      ),
    )
    .filter(isKnown);
  const index = new NeighborIndex(points);
  const run = (weights: Weights): Timing<number[][]> =>
    timed(() => queries.map((query) => index.nearest(query, TOP, { weights }).map(({ distance }) => distance)));
  const [same, whole] = [run(INGREDIENTS_ALONE), run(weightsWith())];
  const files = {
    ...filesOf(
      'recipes',
      matrixOf(points, section.byBalance.length, (row) => points.at(section.byBalance[row])),
    ),
    ...filesOf(
      'queries',
      matrixOf(points, queries.length, (row) => queries[row]),
    ),
  };
  const request = { columns: section.postings.rankCount, top: TOP };
  const peers = withFiles(files, (folder) => askPeer<Peer[]>(python, 'search.py', { folder, ...request }, 600)!);
  for (const peer of peers) {
    const agrees = peer.distances.every((row, query) =>
      row.every((each, at) => Math.abs(each - same.answer[query][at]) < 1e-4),
    );
    ok(agrees, `${name}: ${peer.name} found other neighbors`);
  }
  const each = (ms: number): number => ms / queries.length;
  const times = [
    ...peers,
    { name: 'ours, ingredients alone', ms: each(same.ms) },
    { name: 'default distance', ms: each(whole.ms) },
  ];
  const note = times.map((time) => `${time.name} ${time.ms.toPrecision(3)} ms`).join('; ');
  return { ...byTime(name, each(Math.max(same.ms, whole.ms)), Math.min(...peers.map(({ ms }) => ms)), 5), note };
}

/** One query at a time. The queries are recipes that the collection doesn't hold. */
export function* search(data: Data): Outcomes {
  const all = data.recipes('recipes');
  const stride = Math.floor(all.length / QUERIES);
  const queries = all.filter((_, at) => at % stride === 0).map(({ ingredients }) => ingredients);
  const recipes = all.filter((_, at) => at % stride !== 0);
  const python = pythonWith('sklearn', 'BENCH_PYTHON');
  for (const count of [all.length, 1_000_000]) {
    const name = `top ${TOP} of ${count.toLocaleString('en-US')} vs scikit-learn, faiss`;
    yield python
      ? compare(name, pointsOf(recipes, 'general', count), queries, python)
      : { name, skipped: NO_SCIKIT_LEARN };
  }
}
