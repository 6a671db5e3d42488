import type { TreeNode } from "@shared/nodes.ts";

/** Goes through the tree level by level, and takes the last node of each. O(n) time. */
export function rightSideView(root: TreeNode | null): number[] {
  const view: number[] = [];
  let level = root ? [root] : [];
  while (level.length > 0) {
    view.push(level[level.length - 1].val);
    const next: TreeNode[] = [];
    for (const node of level) {
      if (node.left) next.push(node.left);
      if (node.right) next.push(node.right);
    }
    level = next;
  }
  return view;
}
