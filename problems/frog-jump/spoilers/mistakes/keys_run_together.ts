import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "Put a separator in a memo key: stone 12 at speed 34 is not stone 123 at speed 4",
};

export function canCross(stones: number[]): boolean {
  const exists = new Set(stones), visited = new Set<string>();
  function crossesFrom(position: number, speed: number): boolean {
    if (position === stones.at(-1)) return true;
    if (!exists.has(position) || visited.has(`${position}${speed}`)) return false;
    visited.add(`${position}${speed}`);
    return [speed + 1, speed, speed - 1].some((jump) =>
      jump > 0 && crossesFrom(position + jump, jump)
    );
  }
  return crossesFrom(0, 0);
}
