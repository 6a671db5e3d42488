import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "time-limit",
  lesson: "Checking the gaps first does not save a search that forgets what failed",
};

export function canCross(stones: number[]): boolean {
  if (stones.some((position, i) => i > 0 && position - stones[i - 1] > i)) return false;
  const exists = new Set(stones);
  function crossesFrom(position: number, speed: number): boolean {
    if (position === stones.at(-1)) return true;
    if (!exists.has(position)) return false;
    return [speed + 1, speed, speed - 1].some((jump) =>
      jump > 0 && crossesFrom(position + jump, jump)
    );
  }
  return crossesFrom(0, 0);
}
