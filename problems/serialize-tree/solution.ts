import { TreeNode } from "@shared/nodes.ts";

const GAP = "#";

/** Writes the values in preorder, with a mark for each missing child. O(n) time and space. */
export function serialize(root: TreeNode | null): string {
  const tokens: string[] = [];
  function write(node: TreeNode | null): void {
    if (node) {
      tokens.push(String(node.val));
      write(node.left);
      write(node.right);
    } else {
      tokens.push(GAP);
    }
  }
  write(root);
  return tokens.join(",");
}

/** Reads in the same order: a value, then its left subtree, then its right. O(n) time and space. */
export function deserialize(data: string): TreeNode | null {
  const tokens = data.split(",");
  let next = 0;
  function read(): TreeNode | null {
    const token = tokens[next++];
    if (token === GAP) return null;
    const node = new TreeNode(Number(token));
    node.left = read();
    node.right = read();
    return node;
  }
  return read();
}
