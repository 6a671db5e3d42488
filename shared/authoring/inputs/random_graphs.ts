/** Parts for hand-written families of graphs. Nodes count from 0, and an edge is `[a, b]`. */
import { times } from "../lists.ts";
import type { Random } from "../random.ts";

/** A path through the nodes in order. */
export function chain(nodes: number): number[][] {
  return times(nodes - 1, (i) => [i, i + 1]);
}

/** A tree, as `[parent, child]` with the parent lower. It may be a path, a star, bushy or thin. */
export function treeEdges(random: Random, nodes: number): number[][] {
  const reach = random.pick([1, 3, nodes, nodes]), hubShare = random.pick([0, 0, 0, 0.5, 1]);
  return times(nodes - 1, (i) => [
    random.chance(hubShare) ? 0 : random.int(Math.max(0, i + 1 - reach), i),
    i + 1,
  ]);
}

/** The same graph, with its nodes renumbered and its edges in another order. */
export function disguised(random: Random, nodes: number, edges: number[][]): number[][] {
  const names = random.shuffled(times(nodes, (node) => node));
  return random.shuffled(edges.map(([a, b]) => [names[a], names[b]]));
}

/** `[nodes, edges]` of a path in no order. A sweep over its nodes or edges gains only a step or two. */
export function shuffledPath(random: Random, nodes: number): [number, number[][]] {
  return [nodes, disguised(random, nodes, chain(nodes))];
}

/** The edges without loops and repeats, where `[a, b]` repeats `[b, a]`. */
export function simpleEdges(edges: number[][]): number[][] {
  const byEnds = new Map(edges.map(([a, b]) => [`${Math.min(a, b)} ${Math.max(a, b)}`, [a, b]]));
  return [...byEnds.values()].filter(([a, b]) => a !== b);
}
