import { toTree, type TreeNode } from "@shared/nodes.ts";

/** Writes out each level with its gaps, backwards, and builds a new tree from that. */
export function invertTree(root: TreeNode | null): TreeNode | null {
  const values: (number | null)[] = [];
  for (let level = [root]; level.length > 0;) {
    values.push(...level.map((node) => node && node.val).reverse());
    level = level.flatMap((node) => node ? [node.left, node.right] : []);
  }
  return toTree(values);
}
