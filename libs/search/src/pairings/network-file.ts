import { escapeUTF8 } from 'entities';

/** The `Network` message, as plain data. */
export interface Network {
  directed: boolean;
  nodes: { food: string; count: number; community: number; group: string }[];
  edges: { source: string; target: string; weight: number; count: number }[];
  communities: { id: number; name: string; size: number }[];
}

export type NetworkFormat = 'json' | 'graphml';

const KEYS = [
  ['node', 'label', 'string'],
  ['node', 'count', 'int'],
  ['node', 'community', 'int'],
  ['node', 'group', 'string'],
  ['edge', 'weight', 'double'],
  ['edge', 'count', 'int'],
];

const dataOf = (owner: string, values: Record<string, string | number>): string =>
  Object.entries(values)
    .map(([name, value]) => `<data key="${owner}-${name}">${escapeUTF8(String(value))}</data>`)
    .join('');

function graphml({ directed, nodes, edges }: Network): string {
  // A GraphML id can't hold a space, so a food's name is its label.
  const ids = new Map(nodes.map(({ food }, at) => [food, `n${at}`]));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
    ...KEYS.map(
      ([owner, name, type]) => `  <key id="${owner}-${name}" for="${owner}" attr.name="${name}" attr.type="${type}"/>`,
    ),
    `  <graph edgedefault="${directed ? 'directed' : 'undirected'}">`,
    ...nodes.map(
      ({ food, count, community, group }) =>
        `    <node id="${ids.get(food)}">${dataOf('node', { label: food, count, community, group })}</node>`,
    ),
    ...edges.map(
      ({ source, target, weight, count }) =>
        `    <edge source="${ids.get(source)}" target="${ids.get(target)}">${dataOf('edge', { weight, count })}</edge>`,
    ),
    '  </graph>',
    '</graphml>',
  ].join('\n');
}

/** The text of a file. Both ends of every edge must be among the nodes. */
export const writeNetwork = (network: Network, format: NetworkFormat): string =>
  `${format === 'graphml' ? graphml(network) : JSON.stringify(network)}\n`;
