/**
 * `dp[sum]` is the fewest coins for that sum: one more than the best `dp[sum - coin]`.
 * O(amount × coins) time, O(amount) space.
 */
export function coinChange(coins: number[], amount: number): number {
  const dp = [0];
  for (let sum = 1; sum <= amount; sum++) {
    dp[sum] = Infinity;
    for (const coin of coins) {
      if (coin <= sum) dp[sum] = Math.min(dp[sum], dp[sum - coin] + 1);
    }
  }
  return dp[amount] === Infinity ? -1 : dp[amount];
}
