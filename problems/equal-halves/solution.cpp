// One group must make half the total. After each number, `dp[sum]` says whether some of the numbers
// so far add up to `sum`. O(n × total) time, O(total) space.
class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0), half = total / 2;
        if (total % 2 == 1) return false;
        vector<bool> dp(half + 1);
        dp[0] = true;
        for (int num : nums) {
            // Downwards, so that num is used once.
            for (int sum = half; sum >= num; sum--) {
                if (dp[sum - num]) dp[sum] = true;
            }
        }
        return dp[half];
    }
};
