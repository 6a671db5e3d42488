import type { TreeNode } from "@shared/nodes.ts";

/** Counts the levels. It needs no call stack, however deep the tree is. O(n). */
export function maxDepth(root: TreeNode | null): number {
  let depth = 0;
  for (let level = root ? [root] : []; level.length > 0; depth++) {
    const below: TreeNode[] = [];
    for (const { left, right } of level) {
      if (left) below.push(left);
      if (right) below.push(right);
    }
    level = below;
  }
  return depth;
}
