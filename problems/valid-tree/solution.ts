import { UnionFind } from "@shared/union_find.ts";

/**
 * Lays the hoses one by one. One whose ends are connected already closes a cycle. If none does,
 * the layout is sound when one group is left. Very nearly O(n + hoses).
 */
export function validTree(n: number, edges: number[][]): boolean {
  const sprinklers = new UnionFind(n);
  for (const [a, b] of edges) {
    if (!sprinklers.union(a, b)) return false;
  }
  return sprinklers.groups === 1;
}
