// One group must make half the total. After each number, `dp[sum]` says whether some of the numbers
// so far add up to `sum`. O(n × total) time, O(total) space.
class Solution {
    public boolean canPartition(int[] nums) {
        int total = Arrays.stream(nums).sum(), half = total / 2;
        if (total % 2 == 1) return false;
        boolean[] dp = new boolean[half + 1];
        dp[0] = true;
        for (int num : nums) {
            // Downwards, so that num is used once.
            for (int sum = half; sum >= num; sum--) dp[sum] |= dp[sum - num];
        }
        return dp[half];
    }
}
