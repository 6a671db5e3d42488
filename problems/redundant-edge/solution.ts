import { UnionFind } from "@shared/union_find.ts";

/** The first edge whose ends are joined already is the last edge of the cycle. Nearly O(n) time. */
export function findRedundantConnection(edges: number[][]): number[] {
  const components = new UnionFind(edges.length + 1);
  for (const [a, b] of edges) {
    if (!components.union(a, b)) return [a, b];
  }
  return [];
}
