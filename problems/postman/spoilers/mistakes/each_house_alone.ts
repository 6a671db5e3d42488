import type { Mistake } from "@shared/authoring/contract.ts";
import { Grid } from "@shared/grid.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "One range must serve all the houses at once",
};

export function minFatigue(village: string[], altitudes: number[][]): number {
  const marks = Grid.from(village), heights = Grid.from(altitudes);
  const office = marks.find((mark) => mark === "P")!;
  const houses = marks.findAll((mark) => mark === "K");

  function joins(floor: number, ceiling: number, house: number): boolean {
    const allowed = (cell: number): boolean =>
      heights.get(cell) >= floor && heights.get(cell) <= ceiling;
    if (!allowed(office)) return false;
    const seen = new Set([office]);
    for (const cell of seen) {
      for (const next of marks.neighbours8(cell)) if (allowed(next)) seen.add(next);
    }
    return seen.has(house);
  }

  const levels = [...new Set(altitudes.flat())].sort((a, b) => a - b);
  return Math.max(...houses.map((house) => {
    let best = Infinity;
    for (let low = 0, high = 0; low <= high && high < levels.length;) {
      if (joins(levels[low], levels[high], house)) {
        best = Math.min(best, levels[high] - levels[low++]);
      } else high++;
    }
    return best;
  }));
}
