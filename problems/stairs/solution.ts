/**
 * The last move to step i comes from one below or two below, so `dp[i]` is the sum of those two
 * counts. O(n) time and space.
 */
export function climbStairs(n: number): number {
  const dp = [1, 1];
  for (let i = 2; i <= n; i++) dp[i] = dp[i - 1] + dp[i - 2];
  return dp[n];
}
