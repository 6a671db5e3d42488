import type { TreeNode } from "@shared/nodes.ts";

/**
 * The boxes above a place allow it only the numbers between `low` and `high`. A step left lowers
 * `high`, and a step right raises `low`. The loop also visits what is added during it. O(n).
 */
export function isValidBST(root: TreeNode | null): boolean {
  const places = [{ box: root, low: -Infinity, high: Infinity }];
  for (const { box, low, high } of places) {
    if (box === null) continue;
    if (box.val <= low || box.val >= high) return false;
    places.push({ box: box.left, low, high: box.val });
    places.push({ box: box.right, low: box.val, high });
  }
  return true;
}
