// `dp[sum]` is the fewest coins for that sum: one more than the best `dp[sum - coin]`.
// O(amount × coins) time, O(amount) space.
class Solution {
    public int coinChange(int[] coins, int amount) {
        int impossible = amount + 1;
        int[] dp = new int[amount + 1];
        for (int sum = 1; sum <= amount; sum++) {
            dp[sum] = impossible;
            for (int coin : coins) {
                if (coin <= sum) dp[sum] = Math.min(dp[sum], dp[sum - coin] + 1);
            }
        }
        return dp[amount] == impossible ? -1 : dp[amount];
    }
}
