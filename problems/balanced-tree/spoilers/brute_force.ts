import type { TreeNode } from "@shared/nodes.ts";

function height(node: TreeNode | null): number {
  return node ? 1 + Math.max(height(node.left), height(node.right)) : 0;
}

/** Measures both subtrees afresh at every node, from the root down. O(n log n) time. */
export function isBalanced(root: TreeNode | null): boolean {
  if (!root) return true;
  const isEven = Math.abs(height(root.left) - height(root.right)) <= 1;
  return isEven && isBalanced(root.left) && isBalanced(root.right);
}
