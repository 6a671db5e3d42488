import type { TreeNode } from "@shared/nodes.ts";

function isSame(a: TreeNode | null, b: TreeNode | null): boolean {
  if (a === null || b === null) return a === b;
  return a.val === b.val && isSame(a.left, b.left) && isSame(a.right, b.right);
}

/** Compare `subRoot` with the subtree at each node. O(m n) time, O(height) space. */
export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  if (root === null) return false;
  if (isSame(root, subRoot)) return true;
  return isSubtree(root.left, subRoot) || isSubtree(root.right, subRoot);
}
