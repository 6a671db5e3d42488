// Backtracking: record the current subset, then try each later number as its next member, and take
// that out again. O(n × 2ⁿ) time, O(n) space besides the answer.
class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        backtrack(nums, 0);
        return result;
    }

private:
    vector<vector<int>> result;
    vector<int> path;

    void backtrack(const vector<int>& nums, int start) {
        result.push_back(path);
        for (int i = start; i < ssize(nums); i++) {
            path.push_back(nums[i]);
            backtrack(nums, i + 1);
            path.pop_back();
        }
    }
};
