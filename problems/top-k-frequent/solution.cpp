// Count each value, and put it in the bucket for its count. No count is above n, so the buckets
// rank the values without a sort. O(n) time and space.
class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int num : nums) counts[num]++;
        vector<vector<int>> buckets(nums.size() + 1);
        for (auto [num, count] : counts) buckets[count].push_back(num);
        vector<int> top;
        for (int count = nums.size(); ssize(top) < k; count--) {
            for (int num : buckets[count]) top.push_back(num);
        }
        return top;
    }
};
