import type { TreeNode } from "@shared/nodes.ts";

/** The longest descent is this chamber, and then the longer of the two below. O(n) time. */
export function maxDepth(root: TreeNode | null): number {
  if (root === null) return 0;
  return 1 + Math.max(maxDepth(root.left), maxDepth(root.right));
}
