import type { TreeNode } from "@shared/nodes.ts";

function height(node: TreeNode | null): number {
  return node ? 1 + Math.max(height(node.left), height(node.right)) : 0;
}

/** Measures both subtrees afresh at every node. O(n²) time. */
export function diameterOfBinaryTree(root: TreeNode | null): number {
  if (!root) return 0;
  const through = height(root.left) + height(root.right);
  if (through > 2000) throw new RangeError("Too large for the brute force");
  return Math.max(through, diameterOfBinaryTree(root.left), diameterOfBinaryTree(root.right));
}
