/** Binary trees, written level by level, with null for a missing child. */
import { fromTree, toTree, TreeNode } from "../../nodes.ts";
import { ANY_LENGTH, type Length, list, nodeLimits } from "./lists.ts";
import { type Draw, flawIn, type Node } from "./node.ts";
import type { Order } from "./ordering.ts";

type Levels = (number | null)[];

/** Which children a node has, as two bits. */
const LEFT = 1, RIGHT = 2;

/** The nodes in level order, or from left to right. */
export function nodesOf(root: TreeNode | null, inOrder: boolean = false): TreeNode[] {
  const nodes: TreeNode[] = [], above: TreeNode[] = [];
  if (!inOrder) {
    if (root) nodes.push(root);
    for (const { left, right } of nodes) {
      for (const child of [left, right]) if (child) nodes.push(child);
    }
    return nodes;
  }
  for (let node = root; node || above.length > 0; node = node.right) {
    for (; node; node = node.left) above.push(node);
    nodes.push(node = above.pop()!);
  }
  return nodes;
}

function forksOf(levels: Levels): number[] {
  return nodesOf(toTree(levels)).map(({ left, right }) => (left ? LEFT : 0) | (right ? RIGHT : 0));
}

/** A solution gets its root `TreeNode`, or null. With `sorted`, it is a search tree. */
export function tree(
  value: Node<number>,
  nodeCount: Length = ANY_LENGTH,
  order: Order = {},
): Node<Levels> {
  const values = list(value, nodeCount, order), inOrder = order.sorted ?? false;
  const valuesOf = (levels: Levels): number[] =>
    nodesOf(toTree(levels), inOrder).map(({ val }) => val);
  const fork = (draw: Draw): number => draw.number(values, 0, LEFT | RIGHT);

  /** Follows the forks as far as it can while it places exactly these values. */
  function built(all: number[], forks: number[], isInOrder: boolean = inOrder): Levels {
    const nodes = all.length > 0 ? [new TreeNode()] : [];
    for (let i = 0; nodes.length < all.length; i++) {
      const sides = forks[i] & (LEFT | RIGHT) || (i === nodes.length - 1 ? LEFT : 0);
      if (sides & LEFT) nodes.push(nodes[i].left = new TreeNode());
      if (sides & RIGHT && nodes.length < all.length) nodes.push(nodes[i].right = new TreeNode());
    }
    nodesOf(nodes[0] ?? null, isInOrder).forEach((node, i) => node.val = all[i]);
    return fromTree(nodes[0] ?? null);
  }

  return {
    shape: "tree",
    reals: values.reals,
    make(draw): Levels {
      const all = values.make(draw);
      const forks = draw.items(Math.max(0, all.length - 1), () => fork(draw));
      return built(all, forks, inOrder || draw.inOrder());
    },
    bind: (levels, scope) =>
      values.bind!(Array.isArray(levels) && levels.filter((item) => item !== null), scope),
    flaw(levels, scope) {
      if (!Array.isArray(levels)) return flawIn(levels, "a tree, level by level, in [ ]");
      let all: number[];
      try {
        all = valuesOf(levels);
      } catch {
        return flawIn(levels, "a tree in which every value has a parent");
      }
      const flaw = values.flaw(all, scope);
      return flaw && { ...flaw, path: [] };
    },
    fit(levels, draw): Levels {
      const all = values.fit(valuesOf(levels), draw);
      return built(all, draw.resized(forksOf(levels), all.length, () => fork(draw)));
    },
    *shrink(levels): Iterable<Levels> {
      const root = toTree(levels), forks = forksOf(levels);
      // Each node in turn gives way to one of its children, or to nothing.
      for (const heir of root ? [root.left, root.right] : []) yield fromTree(heir);
      for (const node of nodesOf(root)) {
        for (const side of ["left", "right"] as const) {
          const child = node[side];
          for (const heir of child ? new Set([null, child.left, child.right]) : []) {
            node[side] = heir;
            yield fromTree(root);
          }
          node[side] = child;
        }
      }
      for (const all of values.shrink(valuesOf(levels))) yield built(all, forks);
    },
    limits: (name) => nodeLimits(values, name, valuesOf),
  };
}
