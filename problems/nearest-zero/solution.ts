import { Grid } from "@shared/grid.ts";
import { Queue } from "@shared/queue.ts";

/**
 * Breadth-first search from all the zeros at once, so a cell is first reached from its nearest one.
 * O(cells) time and space.
 */
export function updateMatrix(mat: number[][]): number[][] {
  const distances = Grid.from(mat).map((value) => value === 0 ? 0 : Infinity);
  const queue = new Queue(distances.findAll((distance) => distance === 0));
  while (queue.length > 0) {
    const cell = queue.shift();
    for (const next of distances.neighbours4(cell)) {
      if (distances.get(next) !== Infinity) continue;
      distances.set(next, distances.get(cell) + 1);
      queue.push(next);
    }
  }
  return distances.toRows();
}
