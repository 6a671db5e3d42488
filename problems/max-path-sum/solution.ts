import type { TreeNode } from "@shared/nodes.ts";

/**
 * Every path has one highest village, from which it goes down on both sides, or one, or neither.
 * One walk finds the best way down from each village, and tries each as the highest. O(n) time.
 */
export function maxPathSum(root: TreeNode | null): number {
  let best = -Infinity;
  /** The most that is gained by going down from here, or 0 for staying away. */
  function descent(village: TreeNode | null): number {
    if (village === null) return 0;
    const left = descent(village.left), right = descent(village.right);
    best = Math.max(best, left + village.val + right);
    return Math.max(0, village.val + Math.max(left, right));
  }
  descent(root);
  return best;
}
