import { Grid } from "@shared/grid.ts";

/** A depth-first search sinks each cell that it counts, so none counts twice. O(cells) time. */
export function maxAreaOfIsland(grid: number[][]): number {
  const cells = Grid.from(grid);
  function sink(cell: number): number {
    if (cells.get(cell) === 0) return 0;
    cells.set(cell, 0);
    let area = 1;
    for (const next of cells.neighbours4(cell)) area += sink(next);
    return area;
  }
  let largest = 0;
  for (let cell = 0; cell < cells.size; cell++) largest = Math.max(largest, sink(cell));
  return largest;
}
