import { TreeNode } from "@shared/nodes.ts";

const GAP = "#";

/** Writes the nodes in level order, so that no tree is too deep for the call stack. O(n). */
export function serialize(root: TreeNode | null): string {
  const nodes = [root];
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    if (node) nodes.push(node.left, node.right);
  }
  return nodes.map((node) => node ? node.val : GAP).join(",");
}

/** Goes through the nodes in the same order, and gives each the next two as its children. O(n). */
export function deserialize(data: string): TreeNode | null {
  const nodes = data.split(",").map((token) => token === GAP ? null : new TreeNode(Number(token)));
  let next = 1;
  for (const node of nodes) {
    if (!node) continue;
    node.left = nodes[next++];
    node.right = nodes[next++];
  }
  return nodes[0];
}
