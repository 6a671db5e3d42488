import { GraphNode as _Node } from "@shared/nodes.ts";

/**
 * Depth-first search, with a map from each stop to its copy. A copy is recorded before its
 * neighbours are made, so a ride that leads back finds it. O(stops + rides).
 */
export function cloneGraph(node: _Node | null): _Node | null {
  const copies = new Map<_Node, _Node>();
  function copyOf(stop: _Node): _Node {
    if (copies.has(stop)) return copies.get(stop)!;
    const copy = new _Node(stop.val);
    copies.set(stop, copy);
    copy.neighbors = stop.neighbors.map(copyOf);
    return copy;
  }
  return node && copyOf(node);
}
