import { UnionFind } from "@shared/union_find.ts";

/**
 * Union-find: each node starts as a component, and an edge between two different ones joins them.
 * Very nearly O(V + E) time, O(V) space.
 */
export function countComponents(n: number, edges: number[][]): number {
  const sets = new UnionFind(n);
  for (const [a, b] of edges) sets.union(a, b);
  return sets.groups;
}
