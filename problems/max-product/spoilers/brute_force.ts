/** Multiplies out every run from scratch. O(n³). */
export function maxProduct(nums: number[]): number {
  if (nums.length > 150) throw new RangeError("Too many for brute force");
  let best = nums[0];
  for (let start = 0; start < nums.length; start++) {
    for (let end = start + 1; end <= nums.length; end++) {
      best = Math.max(best, nums.slice(start, end).reduce((product, num) => product * num));
    }
  }
  return best;
}
