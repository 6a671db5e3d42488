/** Promises about the shape of a binary tree. */
import { fromTree, toTree } from "../../../nodes.ts";
import { type Node, only } from "../node.ts";
import { nodesOf } from "../trees.ts";

type Levels = (number | null)[];

function heightOf(levels: Levels): number {
  let height = 0;
  for (let row = [toTree(levels) ?? []].flat(); row.length > 0; height++) {
    row = row.flatMap(({ left, right }) => [left, right]).filter((child) => child !== null);
  }
  return height;
}

/** A complete tree of as many of the values as `count` keeps. A search tree stays one. */
function completed(levels: Levels, count: (nodes: number) => number): Levels {
  const old = nodesOf(toTree(levels), true), root = toTree(Array(count(old.length)).fill(0));
  nodesOf(root, true).forEach((node, i) => node.val = old[i].val);
  return fromTree(root);
}

/** No path from the root has more than `most` nodes. */
export function ofHeight(tree: Node<Levels>, most: number): Node<Levels> {
  return only(
    tree,
    `a tree of at most ${most} levels`,
    (levels) => levels.length <= most || heightOf(levels) <= most,
    (levels) => completed(levels, (nodes) => Math.min(nodes, 2 ** most - 1)),
  );
}

const COUNTS = {
  complete: (nodes: number): number => nodes,
  full: (nodes: number): number => Math.max(0, nodes - 1 + nodes % 2),
  perfect: (nodes: number): number => 2 ** Math.floor(Math.log2(nodes + 1)) - 1,
};

/** Complete: filled level by level. Perfect: and the last level too. Full: no node has one child. */
export function shaped(tree: Node<Levels>, kind: keyof typeof COUNTS): Node<Levels> {
  const holds = (levels: Levels): boolean =>
    kind === "full"
      ? nodesOf(toTree(levels)).every(({ left, right }) => !left === !right)
      : !levels.includes(null) && COUNTS[kind](levels.length) === levels.length;
  return only(tree, `a ${kind} binary tree`, holds, (levels) => completed(levels, COUNTS[kind]));
}
