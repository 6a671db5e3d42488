import type { TreeNode } from "@shared/nodes.ts";

/** In a mirror, each side shows the mirror image of the other side. O(n) time. */
export function invertTree(root: TreeNode | null): TreeNode | null {
  if (root === null) return null;
  const { left, right } = root;
  root.left = invertTree(right);
  root.right = invertTree(left);
  return root;
}
