import { Grid } from "@shared/grid.ts";

/**
 * Each land cell that is still there starts a new island. Count it, and sink all of it with a
 * depth-first search. O(cells) time and space.
 */
export function numIslands(grid: string[][]): number {
  const map = Grid.from(grid);
  let islands = 0;
  for (let cell = 0; cell < map.size; cell++) {
    if (map.get(cell) !== "1") continue;
    sink(map, cell);
    islands++;
  }
  return islands;
}

/** Keeps its own stack, since an island of 90,000 cells would overflow the call stack. */
function sink(map: Grid<string>, start: number): void {
  const stack = [start];
  map.set(start, "0");
  while (stack.length > 0) {
    const cell = stack.pop()!;
    for (const next of map.neighbours4(cell)) {
      if (map.get(next) !== "1") continue;
      map.set(next, "0");
      stack.push(next);
    }
  }
}
