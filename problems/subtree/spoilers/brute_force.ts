import type { TreeNode } from "@shared/nodes.ts";

const written = (node: TreeNode | null): string =>
  node ? `(${node.val} ${written(node.left)} ${written(node.right)})` : ".";

/** Writes both trees out with brackets, and searches one text for the other. */
export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  return written(root).includes(written(subRoot));
}
