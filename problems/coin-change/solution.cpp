// `dp[sum]` is the fewest coins for that sum: one more than the best `dp[sum - coin]`.
// O(amount × coins) time, O(amount) space.
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        const int impossible = amount + 1;
        vector<int> dp(amount + 1, impossible);
        dp[0] = 0;
        for (int sum = 1; sum <= amount; sum++) {
            for (int coin : coins) {
                if (coin <= sum) dp[sum] = min(dp[sum], dp[sum - coin] + 1);
            }
        }
        return dp[amount] == impossible ? -1 : dp[amount];
    }
};
