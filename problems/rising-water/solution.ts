import { Grid } from "@shared/grid.ts";
import { Heap } from "@shared/heap.ts";

/**
 * Dijkstra's algorithm, where a path costs its highest cell: always enter the lowest cell beside
 * those reached. O(n² log n) time, O(n²) space.
 */
export function swimInWater(grid: number[][]): number {
  const heights = Grid.from(grid), seen = new Set([0]);
  const heap = new Heap((a, b) => heights.get(a) - heights.get(b), [0]);
  let level = 0;
  while (true) {
    const cell = heap.pop();
    level = Math.max(level, heights.get(cell));
    if (cell === heights.size - 1) return level;
    for (const next of heights.neighbours4(cell)) {
      if (seen.has(next)) continue;
      seen.add(next);
      heap.push(next);
    }
  }
}
