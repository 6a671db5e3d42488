/** Adds up the runs from every start. O(n²). */
export function maxSubArray(nums: number[]): number {
  if (nums.length > 3000) throw new RangeError("Too many for brute force");
  let best = nums[0];
  for (let start = 0; start < nums.length; start++) {
    for (let end = start, sum = 0; end < nums.length; end++) {
      sum += nums[end];
      best = Math.max(best, sum);
    }
  }
  return best;
}
