import type { TreeNode } from "@shared/nodes.ts";

/** Each subtree reports `p`, `q` or their ancestor. Two reports meet at the answer. O(n) time. */
export function lowestCommonAncestor(
  root: TreeNode | null,
  p: TreeNode | null,
  q: TreeNode | null,
): TreeNode | null {
  if (!root || root === p || root === q) return root;
  const left = lowestCommonAncestor(root.left, p, q);
  const right = lowestCommonAncestor(root.right, p, q);
  return left && right ? root : left ?? right;
}
