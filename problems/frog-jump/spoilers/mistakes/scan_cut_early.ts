import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "Stop looking back only when no earlier stone could make the jump",
};

export function canCross(stones: number[]): boolean {
  const arrivals = stones.map(() => new Set<number>());
  arrivals[0].add(0);
  for (let to = 1; to < stones.length; to++) {
    for (let from = to - 1; from >= 0; from--) {
      const jump = stones[to] - stones[from];
      if (jump > Math.max(...arrivals[from]) + 1) break;
      if ([jump - 1, jump, jump + 1].some((speed) => arrivals[from].has(speed))) {
        arrivals[to].add(jump);
      }
    }
  }
  return arrivals.at(-1)!.size > 0;
}
