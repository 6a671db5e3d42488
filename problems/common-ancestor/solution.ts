import type { TreeNode } from "@shared/nodes.ts";

/**
 * The friends stay together while both of their numbers are on the same side of a house's.
 * O(depth) time, O(1) space.
 */
export function lowestCommonAncestor(
  root: TreeNode | null,
  p: TreeNode | null,
  q: TreeNode | null,
): TreeNode | null {
  const low = Math.min(p!.val, q!.val), high = Math.max(p!.val, q!.val);
  let house = root!;
  while (house.val < low || house.val > high) {
    house = house.val < low ? house.right! : house.left!;
  }
  return house;
}
