/** The best haul up to a pot leaves it, or adds it to the best haul up to two pots back. */
function bestInRow(pots: number[]): number {
  let twoBack = 0, oneBack = 0;
  for (const berries of pots) [twoBack, oneBack] = [oneBack, Math.max(oneBack, twoBack + berries)];
  return oneBack;
}

/** Every haul leaves the first pot or the last, and without either the ring is a row. O(n). */
export function rob(nums: number[]): number {
  if (nums.length === 1) return nums[0];
  return Math.max(bestInRow(nums.slice(1)), bestInRow(nums.slice(0, -1)));
}
