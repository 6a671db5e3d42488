/** Tries both signs of every number. O(2^n) time. */
export function findTargetSumWays(nums: number[], target: number): number {
  if (nums.length > 16) throw new RangeError("Too large for the brute force");

  function count(i: number, left: number): number {
    if (i === nums.length) return Number(left === 0);
    return count(i + 1, left - nums[i]) + count(i + 1, left + nums[i]);
  }

  return count(0, target);
}
