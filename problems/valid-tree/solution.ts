import { UnionFind } from "@shared/union_find.ts";

/**
 * Union-find: an edge whose ends are connected already closes a cycle. With no cycle, the graph is
 * a tree if one component is left. Very nearly O(V + E) time, O(V) space.
 */
export function validTree(n: number, edges: number[][]): boolean {
  const sets = new UnionFind(n);
  for (const [a, b] of edges) {
    if (!sets.union(a, b)) return false;
  }
  return sets.groups === 1;
}
