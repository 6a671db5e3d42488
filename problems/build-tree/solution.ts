import { TreeNode } from "@shared/nodes.ts";

/**
 * A subtree is a range of `inorder`. Its root is the next unused value of `preorder`, whose index
 * splits the range into the two subtrees. O(n) time and space.
 */
export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  const indexOf = new Map(inorder.map((value, i) => [value, i]));
  let next = 0;
  function build(from: number, to: number): TreeNode | null {
    if (from === to) return null;
    const root = new TreeNode(preorder[next++]), mid = indexOf.get(root.val)!;
    root.left = build(from, mid);
    root.right = build(mid + 1, to);
    return root;
  }
  return build(0, inorder.length);
}
