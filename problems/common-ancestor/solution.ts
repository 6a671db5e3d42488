import type { TreeNode } from "@shared/nodes.ts";

/**
 * Go down while both values are on the same side of the node. The first node that lies between them
 * is where their paths split. O(height) time, O(1) space.
 */
export function lowestCommonAncestor(
  root: TreeNode | null,
  p: TreeNode | null,
  q: TreeNode | null,
): TreeNode | null {
  const low = Math.min(p!.val, q!.val), high = Math.max(p!.val, q!.val);
  let node = root!;
  while (node.val < low || node.val > high) {
    node = node.val < low ? node.right! : node.left!;
  }
  return node;
}
