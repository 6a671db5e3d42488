import { Grid } from "@shared/grid.ts";
import { Heap } from "@shared/heap.ts";

/**
 * Dijkstra's algorithm, where a path costs its largest step. Extending a path never makes it
 * cheaper, so the first path popped for a cell is its best. O(n log n) time for n cells, O(n)
 * space.
 */
export function minimumEffortPath(heights: number[][]): number {
  const grid = Grid.from(heights), settled = grid.map(() => false);
  const heap = new Heap((a, b) => a.effort - b.effort, [{ cell: 0, effort: 0 }]);
  while (true) {
    const { cell, effort } = heap.pop();
    if (cell === grid.size - 1) return effort;
    if (settled.get(cell)) continue;
    settled.set(cell, true);
    for (const next of grid.neighbours4(cell)) {
      const step = Math.abs(grid.get(next) - grid.get(cell));
      heap.push({ cell: next, effort: Math.max(effort, step) });
    }
  }
}
