// Keep the highest and the lowest product of a subarray that ends here, since a negative number
// turns one into the other. O(n) time, O(1) space.
class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0], highest = 1, lowest = 1;
        for (int num : nums) {
            if (num < 0) swap(highest, lowest);
            highest = max(num, highest * num);
            lowest = min(num, lowest * num);
            best = max(best, highest);
        }
        return best;
    }
};
