class Solution {
public:
    // For the balloons between two that stay, tries each as the last to burst. O(n^3) time.
    int maxCoins(vector<int>& nums) {
        int n = nums.size() + 2;
        vector<int> row(n, 1);
        copy(nums.begin(), nums.end(), row.begin() + 1);
        vector<vector<int>> best(n, vector<int>(n));
        for (int left = n - 1; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                for (int last = left + 1; last < right; last++) {
                    int burst = row[left] * row[last] * row[right];
                    int coins = best[left][last] + burst + best[last][right];
                    best[left][right] = max(best[left][right], coins);
                }
            }
        }
        return best[0][n - 1];
    }
};
