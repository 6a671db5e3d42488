/** The best sum up to a number skips it, or adds it to the best sum up to two back. */
function bestInRow(row: number[]): number {
  let twoBack = 0, oneBack = 0;
  for (const num of row) [twoBack, oneBack] = [oneBack, Math.max(oneBack, twoBack + num)];
  return oneBack;
}

/**
 * Every choice leaves out the first number or the last, and without either the circle is a row.
 * O(n) time.
 */
export function rob(nums: number[]): number {
  if (nums.length === 1) return nums[0];
  return Math.max(bestInRow(nums.slice(1)), bestInRow(nums.slice(0, -1)));
}
