import type { TreeNode } from "@shared/nodes.ts";

/** The method of `solution.ts` without recursion, so that no tree is too deep for it. */
export function goodNodes(root: TreeNode | null): number {
  const stack = [{ node: root!, above: -Infinity }];
  let good = 0;
  while (stack.length > 0) {
    const { node, above } = stack.pop()!, largest = Math.max(above, node.val);
    if (node.val === largest) good++;
    if (node.left) stack.push({ node: node.left, above: largest });
    if (node.right) stack.push({ node: node.right, above: largest });
  }
  return good;
}
