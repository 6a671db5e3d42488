/** A step is reached from the cheaper of the two below it. O(n) time. */
export function minCostClimbingStairs(cost: number[]): number {
  let twoBelow = 0, oneBelow = 0;
  for (const price of cost) [twoBelow, oneBelow] = [oneBelow, price + Math.min(twoBelow, oneBelow)];
  return Math.min(twoBelow, oneBelow);
}
