/** Graphs, lists with random pointers, and n-ary trees. Each is a list of nodes, and links between them. */
import { fromNaryTree, NaryNode, type RandomListItem } from "../../nodes.ts";
import { UnionFind } from "../../union_find.ts";
import { cuts, times } from "../lists.ts";
import { ANY_LENGTH, type Length, list, nodeLimits } from "./lists.ts";
import { type Draw, type Flaw, flawIn, inside, type Node } from "./node.ts";
import { oneOf } from "./numbers.ts";
import type { Shape } from "./shape.ts";

/** Two indices of nodes. */
type Link = [from: number, to: number];

/** What sets one kind of structure apart. `Item` is an item of its text. */
interface Structure<Item> {
  shape: Shape;
  /** Also asked of a text that has not been checked. */
  valuesOf(items: Item[]): number[];
  linksOf(items: Item[]): Link[];
  /** The nearest valid structure, which has any link that it cannot do without. */
  written(values: number[], links: Link[]): Item[];
  drawLinks(count: number, draw: Draw): Link[];
  /** What is wrong with a text, apart from its values and their number. */
  flaw(items: Item[]): Flaw | undefined;
}

function linked<Item>(values: Node<number[]>, structure: Structure<Item>): Node<Item[]> {
  const { shape, valuesOf, linksOf, written, drawLinks } = structure;

  /** The links that are left when a stretch of nodes is cut out, each still between its own nodes. */
  function linksWithout(items: Item[], from: number, to: number): Link[] {
    return linksOf(items).filter((ends) => ends.every((end) => end < from || end >= to))
      .map((ends) => ends.map((end) => end < from ? end : end - (to - from)) as Link);
  }

  return {
    shape,
    make(draw): Item[] {
      const all = values.make(draw);
      return written(all, drawLinks(all.length, draw));
    },
    bind: (items, scope) => values.bind!(Array.isArray(items) && valuesOf(items), scope),
    flaw(items, scope) {
      if (!Array.isArray(items)) return flawIn(items, "a list in [ ]");
      const all = valuesOf(items), flaw = values.flaw(all, scope);
      // A value's index is its place in the text only if the text has one item a node.
      return structure.flaw(items) ??
        (flaw && all.length < items.length ? { ...flaw, path: [] } : flaw);
    },
    fit(items, draw): Item[] {
      const old = valuesOf(items), all = values.fit(old, draw);
      const from = Math.min(draw.cut?.from ?? all.length, all.length);
      return written(all, linksWithout(items, from, from + Math.max(0, old.length - all.length)));
    },
    *shrink(items): Iterable<Item[]> {
      const all = valuesOf(items), links = linksOf(items);
      for (const [from, to] of cuts(all.length)) {
        yield written(all.toSpliced(from, to - from), linksWithout(items, from, to));
      }
      for (const [from, to] of cuts(links.length)) {
        yield written(all, links.toSpliced(from, to - from));
      }
      for (const simpler of values.shrink(all)) {
        if (simpler.length === all.length) yield written(simpler, links);
      }
    },
    limits: (name) => nodeLimits(values, name, valuesOf),
  };
}

/** The most earlier nodes that a new one is joined to, so that a large graph stays sparse. */
const MOST_NEW_EDGES = 100;

function graphFlaw(rows: number[][]): Flaw | undefined {
  if (!rows.every(Array.isArray)) return flawIn(rows, "a list of each node's neighbours, in [ ]");
  const sets = rows.map((row) => new Set(row)), parts = new UnionFind(rows.length);
  for (const [i, row] of rows.entries()) {
    const wrong = (wanted: string): Flaw => inside(i, flawIn(row, wanted));
    if (sets[i].size < row.length) return wrong("no repeats");
    for (const val of row) {
      if (!Number.isInteger(val) || val < 1 || val > rows.length || val === i + 1) {
        return wrong(`neighbours from 1 to ${rows.length}, other than ${i + 1} itself,`);
      }
      if (!sets[val - 1].has(i + 1)) return wrong(`node ${val} to list node ${i + 1} in return`);
      parts.union(i, val - 1);
    }
  }
  return parts.groups > 1 ? flawIn(rows, "a connected graph") : undefined;
}

/**
 * A connected, undirected graph with no loops and no repeated edges. Row i has the neighbours of
 * node i + 1. A solution gets node 1, a `GraphNode`, or null.
 */
export function graph(nodeCount: Length = [0, 100]): Node<number[][]> {
  const degrees = {}, targets = {}, labels = {};
  // A node's value is its number, so there is none to choose.
  return linked<number[]>(list(oneOf<number>(0), nodeCount), {
    shape: "graph",
    valuesOf: (rows) => rows.map(() => 0),
    linksOf: (rows) =>
      rows.flatMap((row, a) => row.filter((val) => val > a + 1).map((val): Link => [a, val - 1])),
    written({ length }, links): number[][] {
      const rows = times(length, () => new Set<number>()), parts = new UnionFind(length);
      function join(a: number, b: number): void {
        rows[a].add(b + 1);
        rows[b].add(a + 1);
        parts.union(a, b);
      }
      for (const [a, b] of links) join(a, b);
      for (let i = 1; i < length; i++) if (!parts.connected(i - 1, i)) join(i - 1, i);
      return rows.map((row) => [...row].sort((a, b) => a - b));
    },
    drawLinks(count, draw): Link[] {
      const links: Link[] = [], order = [0];
      for (let i = 1; i < count; i++) {
        const earlier = new Set<number>();
        for (let left = draw.number(degrees, 1, Math.min(i, MOST_NEW_EDGES)); left > 0; left--) {
          let other = draw.number(targets, 0, i - 1);
          while (earlier.has(other)) other = (other + 1) % i;
          earlier.add(other);
          links.push([other, i]);
        }
      }
      // Shuffled, or else a search would always meet smaller numbers first.
      for (let i = 1; i < count; i++) order.splice(i - draw.number(labels, 0, i), 0, i);
      return links.map(([a, b]) => [order[a], order[b]]);
    },
    flaw: graphFlaw,
  });
}

/** Written as `[value, index or null]` for each node. A solution gets a `RandomListNode`, or null. */
export function randomList(
  value: Node<number>,
  length: Length = ANY_LENGTH,
): Node<RandomListItem[]> {
  const targets = {};
  return linked<RandomListItem>(list(value, length), {
    shape: "random-linked",
    valuesOf: (items) => items.map((item) => item?.[0]),
    linksOf: (items) => items.flatMap(([, to], from): Link[] => to === null ? [] : [[from, to]]),
    written(values, links): RandomListItem[] {
      const pointers = new Map(links);
      return values.map((value, i) => [value, pointers.get(i) ?? null]);
    },
    drawLinks: (count, draw) =>
      times(count, (i): Link => [i, draw.number(targets, 0, count) - 1]).filter(([, to]) =>
        to >= 0
      ),
    flaw(items) {
      for (const [i, item] of items.entries()) {
        const isPair = Array.isArray(item) && item.length === 2, index = item?.[1];
        if (isPair && (index === null || (Number.isInteger(index) && index in items))) continue;
        return inside(i, flawIn(item, `[value, null or an index from 0 to ${items.length - 1}]`));
      }
    },
  });
}

/** From each node but the root to its parent. In the text, a null moves on to the next parent. */
function parentLinks(levels: (number | null)[]): Link[] {
  let child = 0, parent = -1;
  return levels.slice(1).flatMap((value): Link[] => {
    if (value === null) parent++;
    return value === null ? [] : [[++child, parent]];
  });
}

/** `height` is the most levels. A solution gets the root `NaryNode`, or null. */
export function naryTree(
  value: Node<number>,
  nodeCount: Length = ANY_LENGTH,
  { distinct, height = Infinity }: { distinct?: boolean; height?: number } = {},
): Node<(number | null)[]> {
  const widths = {}, degrees = {};
  return linked<number | null>(list(value, nodeCount, { distinct }), {
    shape: "n-ary",
    valuesOf: (levels) => levels.filter((value) => value !== null),
    linksOf: parentLinks,
    written(values, links): (number | null)[] {
      const nodes = values.map((value) => new NaryNode(value)), parents = new Map(links);
      const depths = [1];
      for (let i = 1; i < nodes.length; i++) {
        let parent = parents.get(i) ?? i - 1;
        // A node on the last level gets a sibling in place of a child.
        if (depths[parent] >= height) parent = parents.get(parent) ?? 0;
        parents.set(i, parent);
        depths.push(depths[parent] + 1);
        nodes[parent].children.push(nodes[i]);
      }
      return fromNaryTree(nodes[0] ?? null);
    },
    drawLinks(count, draw): Link[] {
      const widest = [3, 2, 8, count][draw.number(widths, 0, 3)], links: Link[] = [];
      for (let parent = 0; links.length < count - 1; parent++) {
        // The newest node must have a child, or the tree would end early.
        const children = Math.max(draw.number(degrees, 0, widest), parent + 1 - links.length);
        for (let i = 0; i < children; i++) links.push([links.length + 1, parent]);
      }
      return links;
    },
    flaw(levels) {
      const depths = [1];
      for (const [child, parent] of parentLinks(levels)) {
        if (levels[0] === null || parent < 0 || parent >= child) {
          return flawIn(levels, "the root, and then a null before each node's children");
        }
        if ((depths[child] = depths[parent] + 1) > height) {
          return flawIn(levels, `at most ${height} levels`);
        }
      }
    },
  });
}
