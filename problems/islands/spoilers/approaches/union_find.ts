import { Grid } from "@shared/grid.ts";
import { UnionFind } from "@shared/union_find.ts";

/**
 * Starts with each land cell as an island of its own, and then joins neighbours. `islands`
 * always counts the groups of land, so it falls only when two different groups meet.
 * O(cells) space, and very nearly O(cells) time.
 */
export function numIslands(grid: string[][]): number {
  const map = Grid.from(grid), groups = new UnionFind(map.size);
  const land = map.findAll((value) => value === "1");
  let islands = land.length;
  for (const cell of land) {
    for (const next of map.neighbours4(cell)) {
      if (map.get(next) === "1" && groups.union(cell, next)) islands--;
    }
  }
  return islands;
}
