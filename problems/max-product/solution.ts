/**
 * Keep the highest and the lowest product of a subarray that ends here, since a negative number
 * turns one into the other. O(n) time, O(1) space.
 */
export function maxProduct(nums: number[]): number {
  let best = -Infinity, highest = 1, lowest = 1;
  for (const num of nums) {
    const candidates = [num, highest * num, lowest * num];
    highest = Math.max(...candidates);
    lowest = Math.min(...candidates);
    best = Math.max(best, highest);
  }
  return best;
}
