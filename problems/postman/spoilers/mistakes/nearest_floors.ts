import type { Mistake } from "@shared/authoring/contract.ts";
import { Grid } from "@shared/grid.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "The best floor can lie thousands of altitudes below the stops",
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
  const lowest = Math.max(0, levels.indexOf(heights.get(office)) - 1500);
  let best = Infinity;
  for (let low = lowest, high = low; low <= high && high < levels.length;) {
    if (joinsAll(levels[low], levels[high])) best = Math.min(best, levels[high] - levels[low++]);
    else high++;
  }
  return best;
}
