/** Promises about graphs that are given as rows, whose first two columns are an edge's ends. */
import { UnionFind } from "../../../union_find.ts";
import { type Bound, type Node, only, type Scope } from "../node.ts";
import { firstOfEach, tally } from "../ordering.ts";

/** Joins nodes from 0 to `count` - 1, and says whether two were apart until then. */
function joiner(count: number): (a: number, b: number) => boolean {
  const pieces = new UnionFind(count);
  return (a, b) => Math.min(a, b) >= 0 && Math.max(a, b) < count && pieces.union(a, b);
}

/** How many pieces some edges leave of `count` nodes, which count up from `first`. */
function piecesOf(edges: number[][], count: number, first: number = 0): number {
  const join = joiner(count);
  return count - edges.filter(([a, b]) => join(a - first, b - first)).length;
}

/**
 * The rows, with each edge that closes a cycle moved so that it joins two pieces, while there are
 * two. It joins a node to the one before it or, if `branches`, now and then to an earlier one.
 */
function joined<Row extends number[]>(
  rows: Row[],
  count: number,
  first: number,
  branches: boolean = true,
): Row[] {
  const join = joiner(count), isKept = rows.map(([a, b]) => join(a - first, b - first));
  let node = 0;
  return rows.map((row, i) => {
    if (isKept[i]) return row;
    const from = row[0] - first;
    const parent = (): number => branches && from < node && i % 2 === 0 ? from : node - 1;
    do node++; while (node < count && !join(parent(), node));
    return node < count ? row.with(0, parent() + first).with(1, node + first) as Row : row;
  });
}

/** Rows whose first two columns are the edges of a tree. Its nodes count up from `first`. */
export function formingTree<Row extends number[]>(edges: Node<Row[]>, first: number): Node<Row[]> {
  const isTree = (rows: Row[]): boolean => piecesOf(rows, rows.length + 1, first) === 1;
  return only(edges, "the edges of a tree", isTree, (rows) => joined(rows, rows.length + 1, first));
}

/** An undirected graph in one piece. Its nodes count up from `first`. It needs `count` - 1 rows or more. */
export function connected<Row extends number[]>(
  edges: Node<Row[]>,
  count: Bound,
  first: number,
): Node<Row[]> {
  function within(scope: Scope): Node<Row[]> {
    const nodes = scope.low(count);
    const holds = (rows: Row[]): boolean => piecesOf(rows, nodes, first) <= 1;
    const mend = (rows: Row[]): Row[] => joined(rows, nodes, first, false);
    return only(edges, "the edges of a connected graph", holds, mend);
  }
  return {
    ...edges,
    make: (draw) => within(draw).make(draw),
    flaw: (value, scope) => within(scope).flaw(value, scope),
    fit: (value, draw) => within(draw).fit(value, draw),
  };
}

/** For each node that an edge `[from, to]` leaves: where its edges lead. Node 20 lacks `Map.groupBy`. */
export function successors<T>(edges: T[][]): Map<T, T[]> {
  const leaving = new Map(edges.map(([from]): [T, T[]] => [from, []]));
  for (const [from, to] of edges) leaving.get(from)!.push(to);
  return leaving;
}

/** An order in which every edge `[from, to]` goes forwards. It lacks the nodes that a cycle leads to. */
export function topologicalOrder<T>(edges: T[][], nodes: Iterable<T>): T[] {
  const leaving = successors(edges), waits = tally(edges.map(([, to]) => to));
  const order = [...nodes].filter((node) => !waits.has(node));
  for (const node of order) {
    for (const to of leaving.get(node) ?? []) {
      if (waits.set(to, waits.get(to)! - 1).get(to) === 0) order.push(to);
    }
  }
  return order;
}

function hasNoCycle(rows: number[][]): boolean {
  const nodes = new Set(rows.flatMap(([from, to]) => [from, to]));
  return topologicalOrder(rows, nodes).length === nodes.size;
}

/** A directed graph with no cycle. Mending may drop rows, so give the list a length of its own. */
export function acyclic<Row extends number[]>(edges: Node<Row[]>): Node<Row[]> {
  return only(edges, "the edges of a graph with no cycle", hasNoCycle, (rows) => {
    // Edges point forwards in a scrambled order of the nodes, so that the labels give none away.
    const rank = (node: number): number => Math.imul(node + rows.length, 0x9e3779b1);
    const forwards = rows.filter(([a, b]) => a !== b).map((row) =>
      rank(row[0]) < rank(row[1]) ? row : row.with(0, row[1]).with(1, row[0]) as Row
    );
    return firstOfEach(forwards, ([a, b]) => `${a},${b}`);
  });
}

/** A graph as the neighbours of each node. An undirected one lists each edge at both its ends. */
export function adjacency(
  lists: Node<number[][]>,
  kind: "undirected" | "connected" | "acyclic",
): Node<number[][]> {
  const edgesOf = (all: number[][]): number[][] => all.flatMap((own, a) => own.map((b) => [a, b]));
  function mend(all: number[][]): number[][] {
    const sets = all.map(() => new Set<number>()), join = joiner(all.length);
    function add(a: number, b: number): void {
      join(a, b);
      sets[Math.min(a, b)]?.add(Math.max(a, b));
      if (kind !== "acyclic") sets[Math.max(a, b)]?.add(Math.min(a, b));
    }
    for (const [a, b] of edgesOf(all)) if (a !== b) add(a, b);
    for (let node = 1; kind === "connected" && node < all.length; node++) {
      if (join(node - 1, node)) add(node - 1, node);
    }
    return sets.map((set) => [...set]);
  }
  function holds(all: number[][]): boolean {
    const edges = edgesOf(all), sets = all.map((own) => new Set(own));
    if (kind === "acyclic") return hasNoCycle(edges);
    return edges.every(([a, b]) => sets[b]?.has(a)) &&
      (kind === "undirected" || piecesOf(edges, all.length) <= 1);
  }
  return only(lists, `the neighbours in a graph that is ${kind}`, holds, mend);
}

/** The parent of each node of a tree. Node 0 is the root, and has -1. */
export function asParents(parents: Node<number[]>): Node<number[]> {
  function isTree(all: number[]): boolean {
    const join = joiner(all.length);
    return all.every((parent, node) => node === 0 ? parent === -1 : join(parent, node));
  }
  return only(
    parents,
    "the parent of each node of a tree, with -1 for node 0",
    isTree,
    (all) => all.map((parent, node) => parent >= 0 && parent < node ? parent : node - 1),
  );
}

/** A tree and one more edge, which is no loop and no repeat. There are as many rows as nodes. */
export function treePlusEdge(edges: Node<number[][]>, first: number): Node<number[][]> {
  const key = ([a, b]: number[]): string => a < b ? `${a},${b}` : `${b},${a}`;
  const holds = (rows: number[][]): boolean =>
    rows.every(([a, b]) => a !== b) && new Set(rows.map(key)).size === rows.length &&
    piecesOf(rows, rows.length, first) === 1;
  return only(edges, "the edges of a tree, and one more", holds, (rows) => {
    const tree = joined(rows.slice(1), rows.length, first), taken = new Set(tree.map(key));
    const [a, b] = rows[0], count = rows.length;
    // The extra edge is the first free pair of nodes from [a, b] on.
    for (let step = 0; step < count * count; step++) {
      const extra = [a + Math.floor(step / count), b + step]
        .map((node) => (node - first) % count + first).sort((x, y) => x - y);
      if (extra[0] === extra[1] || taken.has(key(extra))) continue;
      const sorted = tree.map((row) => row.toSorted((x, y) => x - y));
      return sorted.toSpliced((a + b) % count, 0, extra);
    }
    return rows;
  });
}

/** Tickets `[from, to]` between different places, which one route from `start` uses up. */
export function formingRoute(tickets: Node<string[][]>, start: string): Node<string[][]> {
  function isRoute(rows: string[][]): boolean {
    const leaving = successors(rows), surplus = new Map([[start, 1]]);
    for (const [from, to] of rows) {
      surplus.set(from, (surplus.get(from) ?? 0) - 1).set(to, (surplus.get(to) ?? 0) + 1);
    }
    const reached = new Set([start]);
    for (const place of reached) for (const to of leaving.get(place) ?? []) reached.add(to);
    return rows.every(([from, to]) => from !== to && reached.has(from)) &&
      [...surplus.values()].every((count) => count >= 0);
  }
  return only(tickets, `tickets that form one route from ${start}`, isRoute, (rows) => {
    // The first place stands for `start`, so that a route may come back to it.
    const named = (place: string): string => place === rows[0][0] ? start : place;
    const elsewhere = rows.flat().find((place) => place !== start) ?? start;
    let at = start;
    const route = rows.map(([from, to]) => [
      at,
      at = [named(to), named(from), start].find((place) => place !== at) ?? elsewhere,
    ]);
    const rank = (i: number): number => Math.imul(i + rows.length, 0x9e3779b1);
    return [...route.keys()].sort((i, j) => rank(i) - rank(j)).map((i) => route[i]);
  });
}
