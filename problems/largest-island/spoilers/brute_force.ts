import { Grid } from "@shared/grid.ts";

/** Collects the island of every land cell afresh. O(cells²) time. */
export function maxAreaOfIsland(grid: number[][]): number {
  const cells = Grid.from(grid);
  if (cells.size > 300) throw new RangeError("Too large for the brute force");
  const areas = cells.findAll((value) => value === 1).map((start) => {
    const island = new Set([start]);
    for (const cell of island) {
      for (const next of cells.neighbours4(cell)) if (cells.get(next) === 1) island.add(next);
    }
    return island.size;
  });
  return Math.max(0, ...areas);
}
