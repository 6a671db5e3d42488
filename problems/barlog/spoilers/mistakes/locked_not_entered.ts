import type { Mistake } from "@shared/authoring/contract.ts";
import { Grid } from "@shared/grid.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "A locked room can be entered, and counts, though it cannot be left",
};

export function escapeLair(
  task: 1 | 2,
  codes: string[][],
  row: number,
  col: number,
  card: string,
): number {
  const lair = Grid.from(codes);
  const distance = lair.map(() => 0);
  const rooms = [lair.cell(row - 1, col - 1)];
  distance.set(rooms[0], 1);
  for (const room of rooms) {
    if (task === 2 && lair.isBorder(room)) return distance.get(room);
    for (const next of lair.neighbours4(room)) {
      if (distance.get(next) > 0 || !opens(lair.get(next), card)) continue;
      distance.set(next, distance.get(room) + 1);
      rooms.push(next);
    }
  }
  return task === 1 ? rooms.length : NaN;
}

function opens(code: string, card: string): boolean {
  let matched = 0;
  for (const letter of card) if (letter === code[matched]) matched++;
  return matched === code.length;
}
