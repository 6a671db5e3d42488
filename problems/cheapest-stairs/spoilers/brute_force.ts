/** Tries every way up. Exponential time. */
export function minCostClimbingStairs(cost: number[]): number {
  if (cost.length > 25) throw new RangeError("Too large for the brute force");

  function from(i: number): number {
    if (i >= cost.length) return 0;
    return cost[i] + Math.min(from(i + 1), from(i + 2));
  }

  return Math.min(from(0), from(1));
}
