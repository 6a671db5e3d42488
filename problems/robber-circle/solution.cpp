// Every choice leaves out the first number or the last, and without either the circle is a row.
// O(n) time.
class Solution {
public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        if (n == 1) return nums[0];
        return max(bestInRow(nums, 1, n), bestInRow(nums, 0, n - 1));
    }

private:
    int bestInRow(const vector<int>& nums, int from, int to) {
        int twoBack = 0, oneBack = 0;
        for (int i = from; i < to; i++) {
            int best = max(oneBack, twoBack + nums[i]);
            twoBack = oneBack;
            oneBack = best;
        }
        return oneBack;
    }
};
