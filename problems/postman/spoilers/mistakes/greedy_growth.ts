import type { Mistake } from "@shared/authoring/contract.ts";
import { Grid } from "@shared/grid.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "The cheapest next cell can widen the range on the wrong side",
};

export function minFatigue(village: string[], altitudes: number[][]): number {
  const marks = Grid.from(village), heights = Grid.from(altitudes);
  const office = marks.find((mark) => mark === "P")!;
  const houses = marks.findAll((mark) => mark === "K");
  const seen = new Set([office]), edge = new Set(marks.neighbours8(office));
  let floor = heights.get(office), ceiling = floor;
  const gapWith = (cell: number): number =>
    Math.max(ceiling, heights.get(cell)) - Math.min(floor, heights.get(cell));
  while (!houses.every((house) => seen.has(house))) {
    const cell = [...edge].reduce((best, other) => gapWith(other) < gapWith(best) ? other : best);
    floor = Math.min(floor, heights.get(cell));
    ceiling = Math.max(ceiling, heights.get(cell));
    seen.add(cell);
    edge.delete(cell);
    for (const next of marks.neighbours8(cell)) if (!seen.has(next)) edge.add(next);
  }
  return ceiling - floor;
}
