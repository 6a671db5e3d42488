import type { TreeNode } from "@shared/nodes.ts";

/** Joins the subtrees' views: the left one shows only below the end of the right. O(n²) time. */
export function rightSideView(root: TreeNode | null): number[] {
  if (!root) return [];
  const right = rightSideView(root.right);
  return [root.val, ...right, ...rightSideView(root.left).slice(right.length)];
}
