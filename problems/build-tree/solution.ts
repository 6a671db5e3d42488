import { TreeNode } from "@shared/nodes.ts";

/**
 * A subtree is one stretch of `inorder`. Its top is the next unused piece of `preorder`, whose place
 * splits the stretch into the two sides. O(n) time and space.
 */
export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  const places = new Map(inorder.map((value, place) => [value, place]));
  let used = 0;
  function build(from: number, to: number): TreeNode | null {
    if (from === to) return null;
    const top = new TreeNode(preorder[used++]), place = places.get(top.val)!;
    top.left = build(from, place);
    top.right = build(place + 1, to);
    return top;
  }
  return build(0, inorder.length);
}
