import { TreeNode } from "@shared/nodes.ts";

/** Hangs the pieces in preorder, each by walking down as in a search tree. O(n × depth). */
export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  if (preorder.length > 300) throw new RangeError("Too many pieces for brute force");
  function hung(node: TreeNode | null, value: number): TreeNode {
    if (!node) return new TreeNode(value);
    const side = inorder.indexOf(value) < inorder.indexOf(node.val) ? "left" : "right";
    node[side] = hung(node[side], value);
    return node;
  }
  return preorder.reduce<TreeNode | null>(hung, null);
}
