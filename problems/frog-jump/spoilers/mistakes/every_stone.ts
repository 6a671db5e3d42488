import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "The frog may pass over stones",
};

export function canCross(stones: number[]): boolean {
  const gaps = stones.map((position, i) => i === 0 ? 0 : position - stones[i - 1]);
  return gaps.slice(1).every((gap, i) => Math.abs(gap - gaps[i]) <= 1);
}
