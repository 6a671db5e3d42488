import type { Mistake } from "@shared/authoring/contract.ts";
import { Grid } from "@shared/grid.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "The fields between the stops count towards the fatigue too",
};

export function minFatigue(village: string[], altitudes: number[][]): number {
  const heights = Grid.from(altitudes);
  const stops = Grid.from(village).findAll((mark) => mark !== ".").map((stop) => heights.get(stop));
  return Math.max(...stops) - Math.min(...stops);
}
