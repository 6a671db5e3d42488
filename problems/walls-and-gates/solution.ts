import { Grid } from "@shared/grid.ts";
import { Queue } from "@shared/queue.ts";

const GATE = 0, EMPTY = 2147483647;

/**
 * Breadth-first search from all the gates at once, so a room is first reached from its nearest one.
 * O(cells) time and space.
 */
export function wallsAndGates(rooms: number[][]): void {
  const cells = Grid.from(rooms);
  const queue = new Queue(cells.findAll((value) => value === GATE));
  while (queue.length > 0) {
    const cell = queue.shift();
    rooms[cells.row(cell)][cells.col(cell)] = cells.get(cell);
    for (const next of cells.neighbours4(cell)) {
      if (cells.get(next) !== EMPTY) continue;
      cells.set(next, cells.get(cell) + 1);
      queue.push(next);
    }
  }
}
