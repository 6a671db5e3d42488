import type { TreeNode } from "@shared/nodes.ts";

/**
 * A node must lie strictly between the bounds that its ancestors set. Going left lowers the upper
 * bound, and going right raises the lower. O(n) time, O(height) space.
 */
export function isValidBST(root: TreeNode | null): boolean {
  return isWithin(root, -Infinity, Infinity);
}

function isWithin(node: TreeNode | null, low: number, high: number): boolean {
  if (!node) return true;
  if (node.val <= low || node.val >= high) return false;
  return isWithin(node.left, low, node.val) && isWithin(node.right, node.val, high);
}
