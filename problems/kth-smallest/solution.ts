import type { TreeNode } from "@shared/nodes.ts";

/**
 * Walks from left to right, and stops at place `k`. `waiting` holds the nodes whose left side is
 * being walked, with the lowest on top. O(depth + k) time, O(depth) space.
 */
export function kthSmallest(root: TreeNode | null, k: number): number {
  const waiting: TreeNode[] = [];
  let next = root;
  for (let place = 1;; place++) {
    for (; next; next = next.left) waiting.push(next);
    const runner = waiting.pop()!;
    if (place === k) return runner.val;
    next = runner.right;
  }
}
