import type { TreeNode } from "@shared/nodes.ts";

/** Keeps the whole path, and compares each node with all of it. O(n²) time. */
export function goodNodes(root: TreeNode | null): number {
  const path: number[] = [];
  let good = 0;

  function visit(node: TreeNode | null): void {
    if (!node) return;
    if (path.length > 2000) throw new RangeError("Too large for the brute force");
    if (path.every((value) => value <= node.val)) good++;
    path.push(node.val);
    visit(node.left);
    visit(node.right);
    path.pop();
  }

  visit(root);
  return good;
}
