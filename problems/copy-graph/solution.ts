import { GraphNode as _Node } from "@shared/nodes.ts";

/**
 * Depth-first search, with a map from each node to its copy. A copy is recorded before its
 * neighbours are made, so an edge that leads back finds it. O(V + E) time, O(V) space.
 */
export function cloneGraph(node: _Node | null): _Node | null {
  const copies = new Map<_Node, _Node>();
  function clone(original: _Node): _Node {
    if (copies.has(original)) return copies.get(original)!;
    const copy = new _Node(original.val);
    copies.set(original, copy);
    copy.neighbors = original.neighbors.map(clone);
    return copy;
  }
  return node && clone(node);
}
