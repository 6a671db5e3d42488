class Solution {
public:
    // Backtracking in sorted order, which tries each value once at each place. O(n) time a path.
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> result;
        vector<int> path;
        extend(candidates, 0, target, path, result);
        return result;
    }

private:
    void extend(const vector<int>& candidates, size_t start, int left, vector<int>& path,
                vector<vector<int>>& result) {
        if (left == 0) result.push_back(path);
        for (size_t i = start; i < candidates.size() && candidates[i] <= left; i++) {
            if (i > start && candidates[i] == candidates[i - 1]) continue;
            path.push_back(candidates[i]);
            extend(candidates, i + 1, left - candidates[i], path, result);
            path.pop_back();
        }
    }
};
