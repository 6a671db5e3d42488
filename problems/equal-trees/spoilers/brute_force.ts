import { fromTree, type TreeNode } from "@shared/nodes.ts";

/** Writes both trees out in full, with their gaps, and compares the texts. */
export function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  return JSON.stringify(fromTree(p)) === JSON.stringify(fromTree(q));
}
