/**
 * One group must make half the total. After each number, `dp[sum]` says whether some of the numbers
 * so far add up to `sum`. O(n × total) time, O(total) space.
 */
export function canPartition(nums: number[]): boolean {
  const total = nums.reduce((sum, num) => sum + num, 0);
  if (total % 2 === 1) return false;
  const half = total / 2;
  const dp = new Array<boolean>(half + 1).fill(false);
  dp[0] = true;
  for (const num of nums) {
    // Downwards, so that a sum which this number has just made is not built on again.
    for (let sum = half; sum >= num; sum--) {
      if (dp[sum - num]) dp[sum] = true;
    }
  }
  return dp[half];
}
