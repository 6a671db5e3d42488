// `tails[i]` is the lowest value that ends an increasing subsequence of length i + 1. It is sorted,
// so a binary search finds the one entry that a number improves. O(n log n) time, O(n) space.
class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> tails;
        for (int num : nums) {
            auto place = ranges::lower_bound(tails, num);
            if (place == tails.end()) tails.push_back(num);
            else *place = num;
        }
        return tails.size();
    }
};
