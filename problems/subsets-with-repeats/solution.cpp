class Solution {
public:
    // Backtracking in sorted order, which tries each value once at each place. O(n * 2^n) time.
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> result;
        vector<int> path;
        extend(nums, 0, path, result);
        return result;
    }

private:
    void extend(const vector<int>& nums, size_t start, vector<int>& path,
                vector<vector<int>>& result) {
        result.push_back(path);
        for (size_t i = start; i < nums.size(); i++) {
            if (i > start && nums[i] == nums[i - 1]) continue;
            path.push_back(nums[i]);
            extend(nums, i + 1, path, result);
            path.pop_back();
        }
    }
};
