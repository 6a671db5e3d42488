import { Grid } from "@shared/grid.ts";

/** Raises the level by 1 until a search from the first cell reaches the last. O(n⁴) time. */
export function swimInWater(grid: number[][]): number {
  if (grid.length > 20) throw new RangeError("Too large for the brute force");
  const heights = Grid.from(grid);
  for (let level = grid[0][0];; level++) {
    const reached = new Set([0]);
    for (const cell of reached) {
      for (const next of heights.neighbours4(cell)) {
        if (heights.get(next) <= level) reached.add(next);
      }
    }
    if (reached.has(heights.size - 1)) return level;
  }
}
