import { Grid } from "@shared/grid.ts";
import { Queue } from "@shared/queue.ts";

/**
 * Breadth-first search from the start, one distance at a time. A room's code is read only when
 * the search gets there, and task 2 stops at the first border room that opens.
 *
 * Invariant: when a round begins, the queue holds exactly the rooms whose shortest way from the
 * start has `length` rooms. Cost: O(n·m) rooms, and one table step for each letter read.
 */
export function escapeLair(
  task: 1 | 2,
  codes: string[][],
  row: number,
  col: number,
  card: string,
): number {
  const places = letterPlaces(card);
  const entered = Grid.filled(codes.length, codes[0].length, false);
  const { rows, cols } = entered;
  const queue = new Queue<number>();

  function enter(room: number): void {
    if (entered.get(room)) return;
    entered.set(room, true);
    queue.push(room);
  }

  let reached = 0;
  enter(entered.cell(row - 1, col - 1));
  for (let length = 1; queue.length > 0; length++) {
    reached += queue.length;
    for (let waiting = queue.length; waiting > 0; waiting--) {
      const room = queue.shift();
      const r = entered.row(room), c = room - r * cols;
      if (!opens(codes[r][c], places)) continue;
      if (task === 2 && (r === 0 || c === 0 || r === rows - 1 || c === cols - 1)) return length;
      if (r > 0) enter(room - cols);
      if (c > 0) enter(room - 1);
      if (c < cols - 1) enter(room + 1);
      if (r < rows - 1) enter(room + cols);
    }
  }
  return task === 1 ? reached : -1;
}

/** For each letter, a mask whose bit i is set when the card has that letter at place i. */
function letterPlaces(card: string): number[] {
  const places = new Array<number>(32).fill(0);
  for (let i = 0; i < card.length; i++) places[card.charCodeAt(i) & 31] |= 1 << i;
  return places;
}

/** Matches each letter to its earliest free place on the card, which leaves the most for the rest. */
function opens(code: string, places: number[]): boolean {
  let free = -1;
  for (let i = 0; i < code.length; i++) {
    const matches = places[code.charCodeAt(i) & 31] & free;
    if (matches === 0) return false;
    free = matches ^ -matches; // every place after the lowest set bit
  }
  return true;
}
