import type { TreeNode } from "@shared/nodes.ts";

/** Climbs from both nodes by their parents, so that no tree is too deep for the call stack. */
export function lowestCommonAncestor(
  root: TreeNode | null,
  p: TreeNode | null,
  q: TreeNode | null,
): TreeNode | null {
  const parents = new Map<TreeNode, TreeNode | null>([[root!, null]]);
  for (const node of parents.keys()) {
    if (node.left) parents.set(node.left, node);
    if (node.right) parents.set(node.right, node);
  }
  const aboveP = new Set<TreeNode>();
  for (let node = p; node; node = parents.get(node)!) aboveP.add(node);
  while (!aboveP.has(q!)) q = parents.get(q!)!;
  return q;
}
