import type { TreeNode } from "@shared/nodes.ts";

/** An inorder traversal must rise. It keeps its own stack, so no tree is too deep for it. O(n). */
export function isValidBST(root: TreeNode | null): boolean {
  const stack: TreeNode[] = [];
  let node = root, previous = -Infinity;
  while (node || stack.length > 0) {
    for (; node; node = node.left) stack.push(node);
    const top = stack.pop()!;
    if (top.val <= previous) return false;
    previous = top.val;
    node = top.right;
  }
  return true;
}
