import type { TreeNode } from "@shared/nodes.ts";

/** The longest path that turns at a node has its two subtrees' heights as length. O(n) time. */
export function diameterOfBinaryTree(root: TreeNode | null): number {
  let diameter = 0;

  function height(node: TreeNode | null): number {
    if (!node) return 0;
    const left = height(node.left), right = height(node.right);
    diameter = Math.max(diameter, left + right);
    return 1 + Math.max(left, right);
  }

  height(root);
  return diameter;
}
