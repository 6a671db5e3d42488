/** Classic graphs: chains, rings, stars, ladders, layers and trees. */
import { times } from "../lists.ts";
import { type Choices, share } from "./sequences.ts";

/** The earlier nodes that a node is joined to. Any that is out of range is left out. */
type Earlier = (node: number) => number[];
export type Family = (nodes: number, choices: Choices) => Earlier;

export const chain: Family = () => (node) => [node - 1];
export const star: Family = () => () => [0];
export const ladder: Family = () => (node) => [node - 1, node - 2];
const ring: Family = (nodes) => (node) =>
  node === nodes - 1 && node > 1 ? [node - 1, 0] : [node - 1];

const TREES: Family[] = [
  ...[chain, chain, chain, chain, star],
  () => (node) => [(node - 1) >> 1], // A full binary tree.
  () => (node) => [node & (node - 1)], // A binomial tree.
  () => (node) => [node - 2 + node % 2], // A caterpillar.
  // A broom.
  (nodes, { plan }) => {
    const handle = share(nodes, plan);
    return (node) => [Math.min(node - 1, handle)];
  },
  // A spider.
  (_, { plan }) => {
    const legs = plan.int(2, 4);
    return (node) => [Math.max(0, node - legs)];
  },
  ...times(3, (): Family => (nodes, { plan, noise }) => {
    const reach = plan.pick([3, nodes, nodes]);
    return (node) => [noise.int(Math.max(0, node - reach), node - 1)];
  }),
];

/** Ladders, layers, lattices and complete graphs have exponentially many paths. */
const OTHERS: Family[] = [
  ladder,
  // Layers, each joined to all of the one before.
  (nodes, { plan }) => {
    const width = plan.pick([2, 2, 3, Math.ceil(Math.sqrt(nodes)), Math.ceil(nodes / 2)]);
    return (node) => times(node < width ? 0 : width, (i) => node - node % width - 1 - i);
  },
  // A lattice.
  (nodes, { plan }) => {
    const width = plan.pick([2, Math.ceil(Math.sqrt(nodes)) + 1]);
    return (node) => node % width === 0 ? [node - width] : [node - 1, node - width];
  },
  ring,
  // Complete, or nearly.
  (_, { plan, noise }) => {
    const density = plan.pick([1, 1, 0.7, 0.4]);
    return (node) => times(node, (other) => other).filter(() => noise.chance(density));
  },
  ...times(3, (): Family => (_, { plan, noise }) => {
    const most = plan.pick([1, 2, 2, 3, 5]);
    return (node) => [...new Set(times(noise.int(0, most), () => noise.int(0, node - 1)))];
  }),
  // Two graphs, side by side or sharing one node.
  ...times(2, (): Family => (nodes, choices) => {
    const split = share(nodes, choices.plan), first = split - choices.plan.int(0, 1);
    const [left, right] = [anyFamily(split, choices), anyFamily(nodes - first, choices)];
    return (node) =>
      node < split ? left(node) : right(node - first)
        .filter((other) => other >= 0).map((other) => other + first);
  }),
];

const anyFamily: Family = (nodes, choices) =>
  choices.plan.pick(choices.plan.chance(0.4) ? TREES : OTHERS)(nodes, choices);

export interface Graph {
  /** As `[from, to, span]`. The span is how far apart the ends were before renumbering. */
  edges: number[][];
  /** Where the longest paths start and end. */
  ends: number[];
}

/** The first `most` edges of a family, each from its earlier node to its later one. */
export function edgesOf(family: Family, nodes: number, most: number, choices: Choices): number[][] {
  const earlier = family(nodes, choices), edges: number[][] = [];
  for (let node = 1; node < nodes && edges.length < most; node++) {
    for (const other of earlier(node)) if (other >= 0 && other < node) edges.push([other, node]);
  }
  return edges.slice(0, Math.max(0, most));
}

/** A graph of any family on nodes 0 to `nodes` - 1, with from `fewest` to `most` edges. */
export function graphOf(nodes: number, fewest: number, most: number, choices: Choices): Graph {
  const { plan, noise } = choices, isTree = fewest === nodes - 1 && most === fewest;
  const family = isTree ? plan.pick(TREES) : anyFamily;
  // An edge against the flow closes a cycle, which may be a long one.
  const endOr = (end: number): number => plan.pick([end, plan.int(0, nodes - 1)]);
  const strays = times(isTree ? 0 : plan.pick([0, 0, 0, 1, 1, 2]), () => [nodes - 1, 0].map(endOr))
    .filter(([from, to]) => from !== to);
  const edges = edgesOf(family, nodes, most - strays.length, choices);
  edges.push(...strays.slice(0, most));
  while (edges.length < fewest) edges.push(times(2, () => noise.int(0, nodes - 1)));

  const reorder = <T>(items: T[], how: number): T[] =>
    how === 0 ? items : how === 1 ? items.reverse() : noise.shuffled(items);
  const labels = reorder(times(nodes, (node) => node), plan.pick([0, 0, 1, 2, 2]));
  const turning = plan.pick([0, 0, 1, 1, 0.5]);
  const ends = [labels[0], labels[nodes - 1]];
  return {
    edges: reorder(edges, plan.pick([0, 1, 2])).map(([a, b]) =>
      noise.chance(turning)
        ? [labels[b], labels[a], Math.abs(a - b)]
        : [labels[a], labels[b], Math.abs(a - b)]
    ),
    ends: turning === 1 ? ends.reverse() : ends,
  };
}
