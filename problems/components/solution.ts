import { UnionFind } from "@shared/union_find.ts";

/**
 * Each farm starts as a group of its own, and each track joins the groups of its two ends.
 * O(n) space, and very nearly O(n + tracks) time.
 */
export function countComponents(n: number, edges: number[][]): number {
  const farms = new UnionFind(n);
  for (const [a, b] of edges) farms.union(a, b);
  return farms.groups;
}
