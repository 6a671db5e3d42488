import type { TreeNode } from "@shared/nodes.ts";

/** A tree is one level deeper than its deeper subtree. O(n) time, O(height) space. */
export function maxDepth(root: TreeNode | null): number {
  if (root === null) return 0;
  return 1 + Math.max(maxDepth(root.left), maxDepth(root.right));
}
