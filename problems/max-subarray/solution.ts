/**
 * Kadane's algorithm: the best subarray that ends at a number extends the one that ends just before
 * it, unless that sum is negative. O(n) time, O(1) space.
 */
export function maxSubArray(nums: number[]): number {
  let best = -Infinity, endingHere = 0;
  for (const num of nums) {
    endingHere = Math.max(endingHere, 0) + num;
    best = Math.max(best, endingHere);
  }
  return best;
}
