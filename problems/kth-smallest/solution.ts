import type { TreeNode } from "@shared/nodes.ts";

/**
 * An inorder traversal meets the values in rising order, so stop at the kth. The stack holds the
 * nodes whose left subtree is being visited. O(height + k) time, O(height) space.
 */
export function kthSmallest(root: TreeNode | null, k: number): number {
  const stack: TreeNode[] = [];
  let node = root;
  for (let rank = 1;; rank++) {
    for (; node; node = node.left) stack.push(node);
    const top = stack.pop()!;
    if (rank === k) return top.val;
    node = top.right;
  }
}
