import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "The speeds that reach a stone can have holes: keep the set, not its two ends",
};

export function canCross(stones: number[]): boolean {
  const arrivals = new Map(stones.map((position) => [position, new Set<number>()]));
  arrivals.get(0)!.add(0);
  for (const position of stones) {
    const speeds = arrivals.get(position)!;
    for (let speed = Math.min(...speeds); speed <= Math.max(...speeds); speed++) {
      for (const jump of [speed - 1, speed, speed + 1]) {
        if (jump > 0) arrivals.get(position + jump)?.add(jump);
      }
    }
  }
  return arrivals.get(stones.at(-1)!)!.size > 0;
}
