import type { TreeNode } from "@shared/nodes.ts";

function areEqual(a: TreeNode | null, b: TreeNode | null): boolean {
  if (a === null || b === null) return a === b;
  return a.val === b.val && areEqual(a.left, b.left) && areEqual(a.right, b.right);
}

/** The cut is at the top, or somewhere in one of the two sides. O(m × n) time. */
export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  if (root === null) return false;
  if (areEqual(root, subRoot)) return true;
  return isSubtree(root.left, subRoot) || isSubtree(root.right, subRoot);
}
