import { fromTree, type TreeNode } from "@shared/nodes.ts";

/** Sorts all the times. O(n log n). */
export function kthSmallest(root: TreeNode | null, k: number): number {
  const times = fromTree(root).filter((time) => time !== null);
  return times.sort((a, b) => a - b)[k - 1];
}
