import { UndirectedGraph } from 'graphology';
import louvain from 'graphology-communities-louvain';
import { seededRandom } from '@montagu/core';

/** The package's types describe its CommonJS export as a namespace. */
const detect = louvain as unknown as typeof louvain.default;

/** Louvain's communities, the largest first. Weights must be positive, and those of a pair's edges add up. */
export function communitiesOf(edges: Iterable<{ source: string; target: string; weight: number }>): string[][] {
  const graph = new UndirectedGraph<object, { weight?: number }>();
  for (const { source, target, weight } of edges) {
    graph.updateEdge(source, target, (known) => ({ weight: (known.weight ?? 0) + weight }));
  }
  const communities: string[][] = [];
  for (const [node, community] of Object.entries(detect(graph, { rng: seededRandom(1) }))) {
    (communities[community] ??= []).push(node);
  }
  return communities.sort((a, b) => b.length - a.length);
}
