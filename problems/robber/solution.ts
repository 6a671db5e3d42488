/**
 * The best haul up to a box either leaves that box, or adds it to the best haul up to two boxes
 * back. So only the last two answers are kept. O(n) time, O(1) space.
 */
export function rob(nums: number[]): number {
  let twoBack = 0, oneBack = 0;
  for (const berries of nums) {
    const best = Math.max(oneBack, twoBack + berries);
    twoBack = oneBack;
    oneBack = best;
  }
  return oneBack;
}
