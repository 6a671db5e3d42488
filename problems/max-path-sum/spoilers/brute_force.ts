import type { TreeNode } from "@shared/nodes.ts";

/** Walks every path from every village. O(n²). */
export function maxPathSum(root: TreeNode | null): number {
  const parents = new Map<TreeNode, TreeNode | null>([[root!, null]]);
  for (const village of parents.keys()) {
    for (const child of [village.left, village.right]) if (child) parents.set(child, village);
  }
  if (parents.size > 300) throw new RangeError("Too many villages for brute force");
  function bestFrom(village: TreeNode, last?: TreeNode): number {
    const onward = [village.left, village.right, parents.get(village)];
    return village.val +
      Math.max(0, ...onward.map((next) => next && next !== last ? bestFrom(next, village) : 0));
  }
  return Math.max(...parents.keys().map((village) => bestFrom(village)));
}
