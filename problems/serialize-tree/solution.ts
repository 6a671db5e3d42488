import { TreeNode } from "@shared/nodes.ts";

const GAP = "#";

/** Lists the root, and then both children of each piece in turn, with a mark for a missing one. O(n). */
export function serialize(root: TreeNode | null): string {
  const places = [root];
  for (const piece of places) {
    if (piece) places.push(piece.left, piece.right);
  }
  return places.map((piece) => piece ? piece.val : GAP).join(",");
}

/** Goes through the pieces in the same order, and gives each the next two entries. O(n). */
export function deserialize(data: string): TreeNode | null {
  const places = data.split(",").map((entry) => entry === GAP ? null : new TreeNode(Number(entry)));
  let next = 1;
  for (const piece of places) {
    if (!piece) continue;
    piece.left = places[next++];
    piece.right = places[next++];
  }
  return places[0];
}
