import type { TreeNode } from "@shared/nodes.ts";

/** Each subtree becomes the mirror image of the other. O(n) time, O(height) space. */
export function invertTree(root: TreeNode | null): TreeNode | null {
  if (root === null) return null;
  const { left, right } = root;
  root.left = invertTree(right);
  root.right = invertTree(left);
  return root;
}
