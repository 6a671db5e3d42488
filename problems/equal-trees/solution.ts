import type { TreeNode } from "@shared/nodes.ts";

/**
 * Two trees are equal if their roots are, and their left subtrees, and their right subtrees. O(n)
 * time, O(height) space.
 */
export function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  if (p === null || q === null) return p === q;
  return p.val === q.val && isSameTree(p.left, q.left) && isSameTree(p.right, q.right);
}
