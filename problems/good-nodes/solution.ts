import type { TreeNode } from "@shared/nodes.ts";

/** Passes the largest value on the path so far down to each node. O(n) time. */
export function goodNodes(root: TreeNode | null): number {
  function count(node: TreeNode | null, largest: number): number {
    if (!node) return 0;
    const good = node.val >= largest ? 1 : 0;
    largest = Math.max(largest, node.val);
    return good + count(node.left, largest) + count(node.right, largest);
  }

  return count(root, -Infinity);
}
