import type { TreeNode } from "@shared/nodes.ts";

/** The method of `solution.ts` without recursion, so that no tree is too deep for it. */
export function diameterOfBinaryTree(root: TreeNode | null): number {
  const nodes = [root!], heights = new Map<TreeNode | null, number>([[null, 0]]);
  for (const { left, right } of nodes) {
    if (left) nodes.push(left);
    if (right) nodes.push(right);
  }
  let diameter = 0;
  for (const node of nodes.reverse()) {
    const left = heights.get(node.left)!, right = heights.get(node.right)!;
    diameter = Math.max(diameter, left + right);
    heights.set(node, 1 + Math.max(left, right));
  }
  return diameter;
}
