import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "Any speed may be the one that is needed later: drop none of them",
};

export function canCross(stones: number[]): boolean {
  const arrivals = new Map(stones.map((position) => [position, new Set<number>()]));
  arrivals.get(0)!.add(0);
  for (const position of stones) {
    for (const speed of [...arrivals.get(position)!].sort((a, b) => b - a).slice(0, 40)) {
      for (const jump of [speed - 1, speed, speed + 1]) {
        if (jump > 0) arrivals.get(position + jump)?.add(jump);
      }
    }
  }
  return arrivals.get(stones.at(-1)!)!.size > 0;
}
