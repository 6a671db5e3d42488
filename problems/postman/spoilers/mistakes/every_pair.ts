import type { Mistake } from "@shared/authoring/contract.ts";
import { Grid } from "@shared/grid.ts";

export const mistake: Mistake = {
  verdict: "time-limit",
  lesson: "A higher floor never needs a lower ceiling, so do not try every pair",
};

export function minFatigue(village: string[], altitudes: number[][]): number {
  const marks = Grid.from(village), heights = Grid.from(altitudes);
  const office = marks.find((mark) => mark === "P")!;
  const houses = marks.findAll((mark) => mark === "K");

  function joinsAll(floor: number, ceiling: number): boolean {
    const allowed = (cell: number): boolean =>
      heights.get(cell) >= floor && heights.get(cell) <= ceiling;
    if (!allowed(office)) return false;
    const seen = new Set([office]);
    for (const cell of seen) {
      for (const next of marks.neighbours8(cell)) if (allowed(next)) seen.add(next);
    }
    return houses.every((house) => seen.has(house));
  }

  const levels = [...new Set(altitudes.flat())].sort((a, b) => a - b);
  let best = Infinity;
  for (const floor of levels) {
    for (const ceiling of levels) {
      if (joinsAll(floor, ceiling)) best = Math.min(best, ceiling - floor);
    }
  }
  return best;
}
