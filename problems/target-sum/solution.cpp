class Solution {
public:
    // Keeps the number of ways to each sum of the numbers so far. O(n * sum) time.
    int findTargetSumWays(vector<int>& nums, int target) {
        unordered_map<int, int> ways = {{0, 1}};
        for (int num : nums) {
            unordered_map<int, int> next;
            for (auto [sum, count] : ways) {
                next[sum + num] += count;
                next[sum - num] += count;
            }
            ways.swap(next);
        }
        return ways[target];
    }
};
