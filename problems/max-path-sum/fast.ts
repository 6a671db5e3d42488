import type { TreeNode } from "@shared/nodes.ts";

/** As `solution.ts`, but from the last level up, so that no tree is too deep for the call stack. */
export function maxPathSum(root: TreeNode | null): number {
  const villages = [root!];
  for (const { left, right } of villages) {
    if (left) villages.push(left);
    if (right) villages.push(right);
  }
  // Going backwards, the children come up in the reverse of the order in which they were added.
  const descents = new Int32Array(villages.length);
  let best = -Infinity, child = villages.length;
  for (let i = villages.length - 1; i >= 0; i--) {
    const village = villages[i];
    const right = village.right ? descents[--child] : 0,
      left = village.left ? descents[--child] : 0;
    best = Math.max(best, left + village.val + right);
    descents[i] = Math.max(0, village.val + Math.max(left, right));
  }
  return best;
}
