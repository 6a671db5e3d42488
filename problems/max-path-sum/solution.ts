import type { TreeNode } from "@shared/nodes.ts";

/**
 * A path has one highest node. Try each node as that, with the best downward path on each side, but
 * return only one side to the parent. O(n) time, O(height) space.
 */
export function maxPathSum(root: TreeNode | null): number {
  let best = -Infinity;
  /** The best sum of a path down from this node, or 0 if every such path is negative. */
  function gain(node: TreeNode | null): number {
    if (node === null) return 0;
    const left = gain(node.left), right = gain(node.right);
    best = Math.max(best, left + node.val + right);
    return Math.max(0, node.val + Math.max(left, right));
  }
  gain(root);
  return best;
}
