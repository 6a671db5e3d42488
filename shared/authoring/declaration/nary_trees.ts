/** Trees in which a node has any number of children. */
import { fromNaryTree, NaryNode, toNaryTree } from "../../nodes.ts";
import { ANY_LENGTH, type Length, list } from "./lists.ts";
import { type Draw, flawIn, type Node } from "./node.ts";

type Levels = (number | null)[];

export interface NaryOptions {
  distinct?: boolean;
  /** The most levels that a tree may have. */
  height?: number;
}

const valuesOf = (levels: Levels): number[] => levels.filter((value) => value !== null);

/** The nodes, level by level. */
function rowsOf(root: NaryNode | null): NaryNode[][] {
  const rows = root ? [[root]] : [];
  for (const row of rows) {
    const below = row.flatMap(({ children }) => children);
    if (below.length > 0) rows.push(below);
  }
  return rows;
}

function childCountsOf(levels: Levels): number[] {
  return rowsOf(toNaryTree(levels)).flat().map(({ children }) => children.length);
}

/** A solution gets its root `NaryNode`, or null. */
export function naryTree(
  value: Node<number>,
  nodeCount: Length = ANY_LENGTH,
  { distinct, height = Infinity }: NaryOptions = {},
): Node<Levels> {
  const values = list(value, nodeCount, { distinct }), widths = {};

  /** Follows the counts of children as far as it can while it places exactly these values. */
  function built(all: number[], counts: number[]): Levels {
    const nodes = all.map((value) => new NaryNode(value)), depths = [1];
    for (let i = 0; depths.length < nodes.length; i++) {
      // The last node that may have children takes all the rest.
      const isLast = (depths[i + 1] ?? depths[i] + 1) >= height;
      const count = isLast ? Infinity : Math.max(counts[i] ?? 0, i === depths.length - 1 ? 1 : 0);
      nodes[i].children = nodes.slice(depths.length, depths.length + count);
      for (const _ of nodes[i].children) depths.push(depths[i] + 1);
    }
    return fromNaryTree(nodes[0] ?? null);
  }

  return {
    shape: "n-ary",
    weight: 2 * values.weight,
    make(draw: Draw): Levels {
      const all = values.make(draw), widest = [3, 2, 8, all.length][draw.number(widths, 0, 3)];
      return built(all, all.slice(1).map(() => draw.number(values, 0, widest)));
    },
    bind: (levels, scope) => values.bind(Array.isArray(levels) && valuesOf(levels), scope),
    flaw(levels, scope) {
      if (!Array.isArray(levels)) return flawIn(levels, "a tree, level by level, in [ ]");
      let root: NaryNode | null;
      try {
        root = toNaryTree(levels);
      } catch {
        return flawIn(levels, "the root, and then a null before each node's children");
      }
      if (rowsOf(root).length > height) return flawIn(levels, `at most ${height} levels`);
      const flaw = values.flaw(valuesOf(levels), scope);
      return flaw && { ...flaw, path: [] };
    },
    fit(levels, draw): Levels {
      const all = values.fit(valuesOf(levels), draw), count = () => draw.number(values, 0, 3);
      return built(all, draw.resized(childCountsOf(levels), all.length, count));
    },
    *shrink(levels): Iterable<Levels> {
      const root = toNaryTree(levels), counts = childCountsOf(levels);
      for (const child of root?.children ?? []) yield fromNaryTree(child);
      // Each node in turn gives way to nothing, or to its children.
      for (const node of rowsOf(root).flat()) {
        const { children } = node;
        for (const [i, { children: heirs }] of children.entries()) {
          for (const rest of heirs.length > 0 ? [[], heirs] : [[]]) {
            node.children = children.slice(0, i).concat(rest, children.slice(i + 1));
            yield fromNaryTree(root);
          }
        }
        node.children = children;
      }
      for (const all of values.shrink(valuesOf(levels))) yield built(all, counts);
    },
    measures: (name) =>
      values.measures(name).map((measure) => ({
        ...measure,
        name: measure.name.replace(".length", "'s node count").replace("[i]", "'s values"),
        of: (levels) => measure.of(valuesOf(levels)),
      })),
  };
}
