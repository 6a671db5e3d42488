import { Grid } from "@shared/grid.ts";

/**
 * Depth-first search from the start, through cells of the old colour. The new colour marks a cell
 * as visited, so it must differ from the old. O(cells) time and space.
 */
export function floodFill(image: number[][], sr: number, sc: number, color: number): number[][] {
  const grid = Grid.from(image);
  const start = grid.cell(sr, sc), old = grid.get(start);
  if (old === color) return image;

  function dfs(cell: number): void {
    if (grid.get(cell) !== old) return;
    grid.set(cell, color);
    for (const next of grid.neighbours4(cell)) dfs(next);
  }

  dfs(start);
  return grid.toRows();
}
