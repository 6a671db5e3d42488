import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson:
    "Remember the stone and the jump together: a stone that failed at one speed may work at another",
};

export function canCross(stones: number[]): boolean {
  const exists = new Set(stones), visited = new Set<number>();
  function crossesFrom(position: number, speed: number): boolean {
    if (position === stones.at(-1)) return true;
    if (!exists.has(position) || visited.has(position)) return false;
    visited.add(position);
    return [speed + 1, speed, speed - 1].some((jump) =>
      jump > 0 && crossesFrom(position + jump, jump)
    );
  }
  return crossesFrom(0, 0);
}
