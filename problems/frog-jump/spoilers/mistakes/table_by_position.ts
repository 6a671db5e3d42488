import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "memory-limit",
  lesson: "Positions reach two billion: index by stone, not by position",
};

export function canCross(stones: number[]): boolean {
  const isStone = new Uint8Array(stones.at(-1)! + 1).fill(0);
  for (const position of stones) isStone[position] = 1;
  const arrivals = new Map(stones.map((position) => [position, new Set<number>()]));
  arrivals.get(0)!.add(0);
  for (const position of stones) {
    for (const speed of arrivals.get(position)!) {
      for (const jump of [speed - 1, speed, speed + 1]) {
        if (jump > 0 && isStone[position + jump]) arrivals.get(position + jump)?.add(jump);
      }
    }
  }
  return arrivals.get(stones.at(-1)!)!.size > 0;
}
