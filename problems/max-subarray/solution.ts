/**
 * The best run that ends at a number either starts there, or continues the best run that ends just
 * before. Continuing pays only if that run's sum is positive. O(n) time, O(1) space.
 */
export function maxSubArray(nums: number[]): number {
  let best = -Infinity, endingHere = 0;
  for (const num of nums) {
    endingHere = Math.max(endingHere, 0) + num;
    best = Math.max(best, endingHere);
  }
  return best;
}
