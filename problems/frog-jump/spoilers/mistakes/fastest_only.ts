import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "The fastest arrival is not always the best: keep every speed",
};

export function canCross(stones: number[]): boolean {
  const fastest = new Map([[0, 0]]);
  for (const position of stones) {
    const speed = fastest.get(position);
    if (speed === undefined) continue;
    for (let jump = Math.max(1, speed - 1); jump <= speed + 1; jump++) {
      fastest.set(position + jump, Math.max(jump, fastest.get(position + jump) ?? 0));
    }
  }
  return fastest.has(stones.at(-1)!);
}
