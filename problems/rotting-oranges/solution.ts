import { Grid } from "@shared/grid.ts";
import { Queue } from "@shared/queue.ts";

const FRESH = 1, ROTTEN = 2;

/**
 * Breadth-first search from all the rotten cells at once. The queue is in order of time, so each
 * cell is first reached by its quickest way. O(cells) time and space.
 */
export function orangesRotting(grid: number[][]): number {
  const cells = Grid.from(grid);
  const sources = cells.findAll((value) => value === ROTTEN);
  const queue = new Queue(sources.map((cell) => ({ cell, minute: 0 })));
  let latest = 0;
  while (queue.length > 0) {
    const { cell, minute } = queue.shift();
    latest = minute;
    for (const next of cells.neighbours4(cell)) {
      if (cells.get(next) !== FRESH) continue;
      cells.set(next, ROTTEN);
      queue.push({ cell: next, minute: minute + 1 });
    }
  }
  return cells.find((value) => value === FRESH) === undefined ? latest : -1;
}
