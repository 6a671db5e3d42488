/**
 * The best sum up to a number either skips it, or adds it to the best sum up to two back. Only the
 * last two answers are kept. O(n) time, O(1) space.
 */
export function rob(nums: number[]): number {
  let twoBack = 0, oneBack = 0;
  for (const num of nums) {
    const best = Math.max(oneBack, twoBack + num);
    twoBack = oneBack;
    oneBack = best;
  }
  return oneBack;
}
