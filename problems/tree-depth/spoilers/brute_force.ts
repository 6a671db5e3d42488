import type { TreeNode } from "@shared/nodes.ts";

function reaches(node: TreeNode | null, depth: number): boolean {
  return node !== null &&
    (depth === 1 || reaches(node.left, depth - 1) || reaches(node.right, depth - 1));
}

/** Searches afresh for a descent of each length. O(n × depth). */
export function maxDepth(root: TreeNode | null): number {
  let depth = 0;
  while (reaches(root, depth + 1)) {
    if (++depth > 500) throw new RangeError("Too deep for brute force");
  }
  return depth;
}
