import type { TreeNode } from "@shared/nodes.ts";

/** Finds every house's parent, and climbs from both homes. It works on any tree. O(n). */
export function lowestCommonAncestor(
  root: TreeNode | null,
  p: TreeNode | null,
  q: TreeNode | null,
): TreeNode | null {
  const parents = new Map<TreeNode, TreeNode | null>([[root!, null]]);
  for (const house of parents.keys()) {
    for (const child of [house.left, house.right]) if (child) parents.set(child, house);
  }
  const passed = new Set<TreeNode | null>();
  for (let house = p; house; house = parents.get(house)!) passed.add(house);
  while (!passed.has(q)) q = parents.get(q!)!;
  return q;
}
