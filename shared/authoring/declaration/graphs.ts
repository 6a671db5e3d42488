/** Connected, undirected graphs of nodes. Row i has the neighbours of node i + 1. */
import { UnionFind } from "../../union_find.ts";
import { cuts } from "../lists.ts";
import { type Length, list } from "./lists.ts";
import { type Draw, flawIn, inside, type Node } from "./node.ts";
import { int } from "./numbers.ts";

type Rows = number[][];
/** Two indices of rows. */
type Edge = [number, number];

/** The most earlier nodes that a new one is joined to, so that a large graph stays sparse. */
const MOST_NEW_EDGES = 100;

function edgesOf(rows: Rows): Edge[] {
  return rows.flatMap((row, a) =>
    row.filter((val) => val > a + 1).map((val): Edge => [a, val - 1])
  );
}

/** The graph with those of the edges that are valid, and a few more if it would fall apart. */
function built(count: number, edges: Edge[]): Rows {
  const rows = Array.from({ length: count }, () => new Set<number>()), parts = new UnionFind(count);
  function join(a: number, b: number): void {
    rows[a].add(b + 1);
    rows[b].add(a + 1);
    parts.union(a, b);
  }
  for (const [a, b] of edges) if (a !== b && rows[a] && rows[b]) join(a, b);
  for (let i = 1; i < count; i++) if (parts.find(i - 1) !== parts.find(i)) join(i - 1, i);
  return rows.map((row) => [...row].sort((a, b) => a - b));
}

/** Without the nodes in a stretch of rows. The later ones move down. */
function without(rows: Rows, from: number, to: number): Edge[] {
  const moved = (i: number): number => i < from ? i : i < to ? -1 : i - (to - from);
  return edgesOf(rows).map(([a, b]) => [moved(a), moved(b)]);
}

function structureFlaw(rows: Rows): ReturnType<Node["flaw"]> {
  const sets = rows.map((row) => new Set(row)), parts = new UnionFind(rows.length);
  for (const [i, row] of rows.entries()) {
    const wrong = (wanted: string): ReturnType<Node["flaw"]> => inside(i, flawIn(row, wanted));
    if (sets[i].size < row.length) return wrong("no repeats");
    for (const val of row) {
      if (!Number.isInteger(val) || val < 1 || val > rows.length || val === i + 1) {
        return wrong(`neighbours from 1 to ${rows.length}, other than ${i + 1} itself,`);
      }
      if (!sets[val - 1].has(i + 1)) return wrong(`node ${val} to list node ${i + 1} in return`);
      parts.union(i, val - 1);
    }
  }
  const isConnected = rows.every((_, i) => parts.find(i) === parts.find(0));
  return isConnected ? undefined : flawIn(rows, "a connected graph");
}

/** A solution gets node 1, a `GraphNode`, or null. There are no loops and no repeated edges. */
export function graph(nodeCount: Length = [0, 100]): Node<Rows> {
  // A list with one item a node knows all about lengths and shared sizes.
  const slots = list(int(0, 0), nodeCount), slotsOf = (rows: Rows): number[] => rows.map(() => 0);
  const degrees = {}, targets = {}, labels = {};

  /** Joins each node from `from` on to some of those before it. */
  function drawnEdges(from: number, count: number, draw: Draw): Edge[] {
    const edges: Edge[] = [];
    for (let i = Math.max(1, from); i < count; i++) {
      const earlier = new Set<number>();
      for (let left = draw.number(degrees, 1, Math.min(i, MOST_NEW_EDGES)); left > 0; left--) {
        let other = draw.number(targets, 0, i - 1);
        while (earlier.has(other)) other = (other + 1) % i;
        earlier.add(other);
        edges.push([other, i]);
      }
    }
    return edges;
  }

  return {
    shape: "graph",
    weight: slots.weight ** 2,
    make(draw): Rows {
      const count = slots.make(draw).length, edges = drawnEdges(0, count, draw), order = [0];
      // Shuffled, or else a search would always meet smaller numbers first.
      for (let i = 1; i < count; i++) order.splice(i - draw.number(labels, 0, i), 0, i);
      return built(count, edges.map(([a, b]) => [order[a], order[b]]));
    },
    bind: (rows, scope) => slots.bind(Array.isArray(rows) && slotsOf(rows), scope),
    flaw(rows, scope) {
      if (!Array.isArray(rows) || !rows.every(Array.isArray)) {
        return flawIn(rows, "a list of each node's neighbours, in [ ]");
      }
      return slots.flaw(slotsOf(rows), scope) ?? structureFlaw(rows);
    },
    fit(rows, draw): Rows {
      const count = slots.fit(slotsOf(rows), draw).length;
      if (count === rows.length) return rows;
      const from = Math.min(draw.cut?.from ?? count, count);
      return count < rows.length
        ? built(count, without(rows, from, from + rows.length - count))
        : built(count, [...edgesOf(rows), ...drawnEdges(rows.length, count, draw)]);
    },
    *shrink(rows): Iterable<Rows> {
      for (const [from, to] of cuts(rows.length)) {
        yield built(rows.length - (to - from), without(rows, from, to));
      }
      const edges = edgesOf(rows);
      for (const [from, to] of cuts(edges.length)) {
        const sparser = built(rows.length, edges.toSpliced(from, to - from));
        if (edgesOf(sparser).length < edges.length) yield sparser;
      }
    },
    measures: (name) =>
      slots.measures(name).filter((measure) => measure.name.endsWith(".length")).map((measure) => ({
        ...measure,
        name: `${name}'s node count`,
        of: (rows) => [rows.length],
      })),
  };
}
