import type { TreeNode } from "@shared/nodes.ts";

/** Compares each box with every box below it. O(n × depth). */
export function isValidBST(root: TreeNode | null): boolean {
  let looks = 0;
  function all(box: TreeNode | null, test: (box: TreeNode) => boolean): boolean {
    if (++looks > 100_000) throw new RangeError("Too large for brute force");
    return !box || test(box) && all(box.left, test) && all(box.right, test);
  }
  return all(
    root,
    ({ val, left, right }) =>
      all(left, (box) => box.val < val) && all(right, (box) => box.val > val),
  );
}
