class Solution {
    // For the balloons between two that stay, tries each as the last to burst. O(n^3) time.
    public int maxCoins(int[] nums) {
        int n = nums.length + 2;
        int[] row = new int[n];
        row[0] = row[n - 1] = 1;
        System.arraycopy(nums, 0, row, 1, nums.length);
        int[][] best = new int[n][n];
        for (int left = n - 1; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                for (int last = left + 1; last < right; last++) {
                    int burst = row[left] * row[last] * row[right];
                    int coins = best[left][last] + burst + best[last][right];
                    best[left][right] = Math.max(best[left][right], coins);
                }
            }
        }
        return best[0][n - 1];
    }
}
