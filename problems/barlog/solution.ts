import { Grid } from "@shared/grid.ts";
import { Queue } from "@shared/queue.ts";

/**
 * One breadth-first search serves both tasks. Cells leave the queue nearest first, so a distance is
 * final when it is set. O(n m L) time for words of L letters, O(n m) space.
 */
export function escapeLair(
  task: 1 | 2,
  codes: string[][],
  row: number,
  col: number,
  card: string,
): number {
  const open = Grid.from(codes).map((code) => isSubsequence(code, card));
  const distance = open.map(() => 0);
  const start = open.cell(row - 1, col - 1);
  const queue = new Queue([start]);
  distance.set(start, 1);
  while (queue.length > 0) {
    const room = queue.shift();
    if (!open.get(room)) continue;
    for (const next of open.neighbours4(room)) {
      if (distance.get(next) > 0) continue;
      distance.set(next, distance.get(room) + 1);
      queue.push(next);
    }
  }
  if (task === 1) return distance.findAll((rooms) => rooms > 0).length;
  const exits = open.border().filter((room) => open.get(room) && distance.get(room) > 0);
  if (exits.length === 0) return -1;
  return Math.min(...exits.map((room) => distance.get(room)));
}

function isSubsequence(code: string, card: string): boolean {
  let matched = 0;
  for (const letter of card) {
    if (letter === code[matched]) matched++;
  }
  return matched === code.length;
}
