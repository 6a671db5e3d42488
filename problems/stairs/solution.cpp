// The last move to step i comes from one below or two below, so `dp[i]` is the sum of those two
// counts. O(n) time and space.
class Solution {
public:
    int climbStairs(int n) {
        vector<int> dp(n + 1, 1);
        for (int i = 2; i <= n; i++) dp[i] = dp[i - 1] + dp[i - 2];
        return dp[n];
    }
};
