// Look up each number's complement among the earlier numbers, and only then store it, so that
// nothing pairs with itself. O(n) time and space.
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> indexOf;
        for (int i = 0; i < ssize(nums); i++) {
            auto partner = indexOf.find(target - nums[i]);
            if (partner != indexOf.end()) return {partner->second, i};
            indexOf[nums[i]] = i;
        }
        return {};
    }
};
