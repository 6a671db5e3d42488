// The best sum up to a number either skips it, or adds it to the best sum up to two back. Only the
// last two answers are kept. O(n) time, O(1) space.
class Solution {
public:
    int rob(vector<int>& nums) {
        int twoBack = 0, oneBack = 0;
        for (int num : nums) {
            int best = max(oneBack, twoBack + num);
            twoBack = oneBack;
            oneBack = best;
        }
        return oneBack;
    }
};
