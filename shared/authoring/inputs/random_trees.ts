/** Parts for hand-written families of binary trees. Nothing here recurses, so any depth is safe. */
import { TreeNode } from "../../nodes.ts";
import type { Random } from "../random.ts";

export { nodesOf } from "../declaration/trees.ts";

/** For each shape, how many of a subtree's `others` go to the left of its root. */
const LEFT_SIZES = {
  bushy: (others: number, random: Random): number => random.int(0, others),
  balanced: (others: number): number => others >> 1,
  left: (others: number): number => others,
  right: (): number => 0,
  zigzag: (others: number): number => others % 2 === 0 ? others : 0,
  /** One long path that turns at random, with a leaf beside it now and then. */
  vine(others: number, random: Random): number {
    const leaves = Math.min(others, random.int(0, 1));
    return random.chance(0.5) ? leaves : others - leaves;
  },
};

export type TreeShape = keyof typeof LEFT_SIZES;
export const TREE_SHAPES = Object.keys(LEFT_SIZES) as TreeShape[];

/** A tree that has these values from left to right, so sorted ones make a search tree. */
export function randomTree(
  random: Random,
  values: number[],
  shape: TreeShape = random.pick<TreeShape>(["bushy", "bushy", "vine", ...TREE_SHAPES]),
): TreeNode {
  const root = new TreeNode(), spans = [{ node: root, first: 0, last: values.length - 1 }];
  for (const { node, first, last } of spans) {
    const at = first + LEFT_SIZES[shape](last - first, random);
    node.val = values[at];
    if (at > first) spans.push({ node: node.left = new TreeNode(), first, last: at - 1 });
    if (at < last) spans.push({ node: node.right = new TreeNode(), first: at + 1, last });
  }
  return root;
}

/** One input of each shape, by the shape's name: for `hard`, which passes `n`, or for `extremes`. */
export function forEachShape<Args, Size extends [n?: number]>(
  make: (random: Random, shape: TreeShape, ...size: Size) => Args,
): Record<string, (random: Random, ...size: Size) => Args> {
  return Object.fromEntries(TREE_SHAPES.map((shape) => [
    `${shape}-tree`,
    (random: Random, ...size: Size) => make(random, shape, ...size),
  ]));
}
