/** Promises about graphs that are given as rows, whose first two columns are an edge's ends. */
import { UnionFind } from "../../../union_find.ts";
import { type Bound, type Node, only, type Scope } from "../node.ts";
import { firstOfEach } from "../ordering.ts";

/** Joins nodes from 0 to `count` - 1, and says whether two were apart until then. */
function joiner(count: number): (a: number, b: number) => boolean {
  const pieces = new UnionFind(count);
  return (a, b) => Math.min(a, b) >= 0 && Math.max(a, b) < count && pieces.union(a, b);
}

/** The rows, with each edge that closes a cycle moved so that it joins two pieces. */
function asTree<Row extends number[]>(rows: Row[], first: number): Row[] {
  const join = joiner(rows.length + 1), isKept = rows.map(([a, b]) => join(a - first, b - first));
  let node = 0;
  return rows.map((row, i) => {
    if (isKept[i]) return row;
    // The nodes before this one are joined already, so any of them can be its parent.
    const parent = (): number => row[0] - first < node && i % 2 === 0 ? row[0] - first : node - 1;
    do node++; while (!join(parent(), node));
    return row.with(0, parent() + first).with(1, node + first) as Row;
  });
}

/** Rows whose first two columns are the edges of a tree. Its nodes count up from `first`. */
export function formingTree<Row extends number[]>(edges: Node<Row[]>, first: number): Node<Row[]> {
  return only(edges, "the edges of a tree", (rows) => {
    const join = joiner(rows.length + 1);
    return rows.every(([a, b]) => join(a - first, b - first));
  }, (rows) => asTree(rows, first));
}

/** An undirected graph in one piece. Its nodes count up from `first`. It needs `count` - 1 rows or more. */
export function connected<Row extends number[]>(
  edges: Node<Row[]>,
  count: Bound,
  first: number,
): Node<Row[]> {
  function within(scope: Scope): Node<Row[]> {
    const nodes = scope.low(count);
    function isConnected(rows: Row[]): boolean {
      const join = joiner(nodes);
      return rows.filter(([a, b]) => join(a - first, b - first)).length >= nodes - 1;
    }
    return only(edges, "the edges of a connected graph", isConnected, (rows) => {
      const join = joiner(nodes), isNeeded = rows.map(([a, b]) => join(a - first, b - first));
      let node = 0;
      // Each edge that closes a cycle joins the next two pieces instead, until there is one.
      return rows.map((row, i) => {
        if (isNeeded[i]) return row;
        do node++; while (node < nodes && !join(node - 1, node));
        return node < nodes ? row.with(0, node - 1 + first).with(1, node + first) as Row : row;
      });
    });
  }
  return {
    ...edges,
    make: (draw) => within(draw).make(draw),
    flaw: (value, scope) => within(scope).flaw(value, scope),
    fit: (value, draw) => within(draw).fit(value, draw),
  };
}

function hasNoCycle(rows: number[][]): boolean {
  const leaving = Map.groupBy(rows, ([from]) => from), entering = new Map<number, number>();
  for (const [, to] of rows) entering.set(to, (entering.get(to) ?? 0) + 1);
  const free = [...leaving.keys()].filter((node) => !entering.has(node));
  let removed = 0;
  for (const node of free) {
    for (const [, to] of leaving.get(node) ?? []) {
      removed++;
      if (entering.set(to, entering.get(to)! - 1).get(to) === 0) free.push(to);
    }
  }
  return removed === rows.length;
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
    const edges = edgesOf(all), sets = all.map((own) => new Set(own)), join = joiner(all.length);
    if (kind === "acyclic") return hasNoCycle(edges);
    return edges.every(([a, b]) => sets[b]?.has(a)) &&
      (kind === "undirected" || edges.filter(([a, b]) => join(a, b)).length >= all.length - 1);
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
  function holds(rows: number[][]): boolean {
    const join = joiner(rows.length);
    return rows.every(([a, b]) => a !== b) && new Set(rows.map(key)).size === rows.length &&
      rows.filter(([a, b]) => join(a - first, b - first)).length === rows.length - 1;
  }
  return only(edges, "the edges of a tree, and one more", holds, (rows) => {
    const tree = asTree(rows.slice(1), first), taken = new Set(tree.map(key));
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
    const leaving = Map.groupBy(rows, ([from]) => from), surplus = new Map([[start, 1]]);
    for (const [from, to] of rows) {
      surplus.set(from, (surplus.get(from) ?? 0) - 1).set(to, (surplus.get(to) ?? 0) + 1);
    }
    const reached = new Set([start]);
    for (const place of reached) for (const [, to] of leaving.get(place) ?? []) reached.add(to);
    return rows.every(([from, to]) => from !== to && reached.has(from)) &&
      surplus.values().every((count) => count >= 0);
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
