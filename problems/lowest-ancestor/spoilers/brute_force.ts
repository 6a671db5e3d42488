import type { TreeNode } from "@shared/nodes.ts";

function holds(node: TreeNode | null, wanted: TreeNode | null): boolean {
  return node !== null &&
    (node === wanted || holds(node.left, wanted) || holds(node.right, wanted));
}

/** Steps down while one child holds both nodes, and searches afresh each time. O(n²) time. */
export function lowestCommonAncestor(
  root: TreeNode | null,
  p: TreeNode | null,
  q: TreeNode | null,
): TreeNode | null {
  for (let node = root!, depth = 0;; depth++) {
    if (depth > 2000) throw new RangeError("Too large for the brute force");
    const child = [node.left, node.right].find((side) => holds(side, p) && holds(side, q));
    if (!child) return node;
    node = child;
  }
}
